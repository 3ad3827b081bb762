// node bench/gate/evaluate.mjs RECALL_SET [MODEL_FOLDER]
// Recall and silence through the real store and engine, as shipped and with recency off.
import fs from "node:fs";
import path from "node:path";
import { readRecallSet } from "./read-sets.mjs";
import { answer, figuresOf, newProject, useModel, withEngine } from "./real-engine.mjs";
import { printTable } from "./statistics.mjs";

const SETTINGS = { shipped: "", "recency off": "[router]\nrecency_weight = 0\n" };
const [set, modelFolder] = process.argv.slice(2);
if (!set) throw new Error("Usage: evaluate.mjs RECALL_SET [MODEL_FOLDER]");

await withEngine(async (mesh) => {
  const projects = readRecallSet(set);
  for (const project of projects)
    project.cwd = await newProject(mesh, project.name, project.memories);
  const rows = [];
  async function measure() {
    for (const [settings, toml] of Object.entries(SETTINGS)) {
      fs.writeFileSync(path.join(mesh.dataDir, "config.toml"), toml);
      const answers = [];
      for (const { cwd, prompts } of projects) answers.push(...(await answer(mesh, cwd, prompts)));
      rows.push({ settings, ...figuresOf(answers) });
    }
  }
  await measure();
  if (modelFolder) await useModel(mesh, modelFolder).then(measure);
  printTable("Through the engine", rows);
});
