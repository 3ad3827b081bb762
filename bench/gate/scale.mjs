// node bench/gate/scale.mjs RECALL_SET SIZE [MODEL_FOLDER]
// Do the thresholds hold in a large store? All the set's memories go into one project, which is filled
// to SIZE with sentences from the installed packages' manuals and changelogs.
import { readPackageProse } from "./package-prose.mjs";
import { readRecallSet } from "./read-sets.mjs";
import { answer, figuresOf, newProject, useModel, withEngine } from "./real-engine.mjs";
import { printTable, seeded } from "./statistics.mjs";

const [set, size, modelFolder] = process.argv.slice(2);
if (!(size > 0)) throw new Error("Usage: scale.mjs RECALL_SET SIZE [MODEL_FOLDER]");
const projects = readRecallSet(set);
const real = projects.flatMap((project) => project.memories);
// With every project in one store, no prompt is from another project.
const prompts = projects.flatMap((p) => p.prompts).filter(({ kind }) => kind !== "unrelated-other");

const lines = readPackageProse()
  .flat()
  .flatMap((text) => text.split("\n"));
const sentences = [...new Set(lines.filter((line) => /^[-* ]*[A-Za-z].{40,200}$/.test(line)))];
const random = seeded(1);
const pick = () => sentences[Math.floor(random() * sentences.length)];
const filler = Array.from({ length: Math.max(0, size - real.length) }, (_, index) => ({
  id: `filler${index}`,
  title: pick(),
  text: `${pick()} ${pick()}`,
  createdAt: "2015-01-01T00:00:00Z",
}));

await withEngine(async (mesh) => {
  const cwd = await newProject(mesh, "all", [...filler, ...real]);
  const rows = [figuresOf(await answer(mesh, cwd, prompts))];
  if (modelFolder) {
    await useModel(mesh, modelFolder);
    rows.push(figuresOf(await answer(mesh, cwd, prompts)));
  }
  printTable(
    `${filler.length + real.length} memories, filled from ${sentences.length} sentences`,
    rows,
  );
});
