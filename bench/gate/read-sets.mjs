import fs from "node:fs";
import path from "node:path";

const KINDS = { R: "related", U: "unrelated-same-project", C: "chore" };

/** One project for each folder that holds `memories.jsonl` and `prompts.jsonl`. */
export function readRecallSet(folder) {
  const names = fs.readdirSync(folder).sort();
  return names
    .filter((name) => fs.existsSync(path.join(folder, name, "prompts.jsonl")))
    .map((name) => ({
      name,
      memories: readLines(path.join(folder, name, "memories.jsonl")).map(asMemory),
      prompts: readLines(path.join(folder, name, "prompts.jsonl")),
    }));
}

/** The projects of a file in `sets/`, whose format is described at its top. Chores go to each. */
export function readLabelledSet(file) {
  const projects = [];
  const chores = [];
  for (const line of fs
    .readFileSync(new URL(`sets/${file}`, import.meta.url), "utf8")
    .split("\n")) {
    const fields = line.slice(2).split(" | ");
    const tag = line[0];
    if (tag === "=") projects.push({ name: fields[0], memories: [], prompts: [] });
    if (tag === "M") {
      const [id, title, files] = fields;
      const createdAt = "2026-01-01T00:00:00Z";
      projects.at(-1).memories.push(asMemory({ id, title, files: files?.split(" "), createdAt }));
    }
    if (tag in KINDS) {
      const relevant = tag === "R" ? fields.shift().split(", ") : [];
      const prompt = { prompt: fields[0], at: "2027-01-01T00:00:00Z", relevant, kind: KINDS[tag] };
      (tag === "C" ? chores : projects.at(-1).prompts).push(prompt);
    }
  }
  return projects.map((project) => ({ ...project, prompts: [...project.prompts, ...chores] }));
}

function asMemory({ text = "", files = [], ...rest }) {
  return { kind: "decision", origin: "import", text, files, ...rest };
}

function readLines(file) {
  return fs.readFileSync(file, "utf8").trim().split("\n").map(JSON.parse);
}
