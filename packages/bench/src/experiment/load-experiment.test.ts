import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BenchError, loadExperiment } from "../index.js";
import { FUZZ, folderWith } from "../testing/samples.js";
import { fill } from "./placeholders.js";

const TASK = '[[tasks]]\nid = "ask"\nprompt = "Why?"\nsignals = ["because"]\n';
const GOOD = `repository = "."\n${TASK}[arms.off]\n[arms.on]\n`;

function load(text: string, files = {}, options = {}) {
  const folder = folderWith({ "x.toml": text, ...files });
  return { folder, ...loadExperiment(path.join(folder, "x.toml"), options) };
}

test("lays an arm over a tool's file, with each path relative to its own file", () => {
  const { folder, arms } = load(`${GOOD}extends = "tools/t.toml"\nenv.B = "mine"`, {
    "tools/t.toml": 'memory = "m.jsonl"\nenv = { A = "{here}", B = "theirs" }',
    "tools/m.jsonl": "remembered",
  });
  expect(arms.map(({ role }) => role)).toEqual(["control", "treatment"]);
  expect(arms[1]).toMatchObject({
    snapshot: "remembered",
    env: { A: path.join(folder, "tools"), B: "mine" },
  });
});

test("takes another project and snapshot, and keeps the snapshot from the control", () => {
  const project = folderWith({ "m.jsonl": "mine" });
  const { tasks, arms } = load(
    GOOD,
    {},
    { project, memorySnapshot: path.join(project, "m.jsonl") },
  );
  expect(tasks[0].repository).toBe(project);
  expect(arms.map(({ snapshot }) => snapshot)).toEqual(["", "mine"]);
});

test.each([
  [GOOD.replace('prompt = "Why?"', ""), "tasks[0].prompt: is missing"],
  [GOOD.replace('"Why?"', '" "'), "tasks[0].prompt: must not be empty"],
  [GOOD.replace("signals", "Signals"), "tasks[0].Signals: is not a known field"],
  [GOOD.replace('["because"]', "[]"), "tasks[0].signals: is missing"],
  [GOOD.replace('"ask"', '"../ask"'), "tasks[0].id: must start with a letter"],
  [GOOD.replace('"."', '"nowhere"'), "tasks[0].repository:"],
  [GOOD + TASK, 'tasks[1].id: "ask" is used twice'],
  [GOOD.replace("[arms.on]", ""), "arms: needs at least two"],
  [GOOD.replace("arms.on", "arms.1"), "arms.1: must start with a letter"],
  [`${GOOD}prefix = "nice -n 5"`, "arms.on.prefix: must be a list of words"],
  [`${GOOD}env.DEBUG = 1`, "arms.on.env.DEBUG: must be text"],
  [`${GOOD}hooks.OnPrompt.command = ["x"]`, "arms.on.hooks.OnPrompt: is not a known field"],
  [`${GOOD}memory = "gone.jsonl"`, "arms.on.memory:"],
  [`${GOOD}extends = "gone.toml"`, "arms.on.extends:"],
  [`${GOOD}extends = "loop.toml"`, "loop.toml: extends:"],
  [`${GOOD}env = {`, "x.toml: line 8:"],
])("refuses a bad file, naming the field (case %#)", (text, message) => {
  expect(() => load(text, { "loop.toml": 'extends = "loop.toml"' })).toThrow(message);
});

test("loads or refuses any damaged file, and never crashes", () => {
  const file = path.join(folderWith(), "x.toml");
  const full = `${GOOD}setup = [["a", "b"]]\nmcp.x.command = ["y"]\nsettings.claude.z = 1\n`;
  const property = fc.property(
    fc.nat(full.length),
    fc.nat(9),
    fc.string({ unit: "binary-ascii", maxLength: 4 }),
    (at, cut, added) => {
      const readText = () => full.slice(0, at) + added + full.slice(at + cut);
      try {
        return loadExperiment(file, { readText }).arms.length > 1;
      } catch (error) {
        return error instanceof BenchError && error.code === "BAD_EXPERIMENT";
      }
    },
  );
  fc.assert(property, FUZZ);
});

test("fills placeholders without splitting words or touching other braces", () => {
  const values = { tool: ["node", "my tool.js"], data: "/a b/$&" };
  const filled = fill(["{tool}", "--in={data}", "{constructor}", "if (x) {y}"], values);
  expect(filled).toEqual(["node", "my tool.js", "--in=/a b/$&", "{constructor}", "if (x) {y}"]);
});
