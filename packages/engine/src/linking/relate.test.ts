import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readStance } from "./read-stance.js";
import { relate } from "./relate.js";

const statement = (text) => {
  const [, kind = "decision", title] = /^(?:(\w+): )?(.*)$/.exec(text);
  return { kind, title, files: [], stance: readStance(title) };
};
const pairs = readFileSync(new URL("../../fixtures/memory-pairs.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(" | "));

test.each(pairs)("%s: %s, then %s", (relation, older, newer) => {
  expect(relate(statement(newer), statement(older)) ?? "none").toBe(relation);
});
