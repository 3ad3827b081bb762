import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readStance } from "./read-stance.js";
import { relate } from "./relate.js";

const statement = (text) => {
  const [, kind = "decision", title] = /^(?:([a-z_]+): )?(.*)$/.exec(text);
  return { kind, title, files: [], stance: readStance(title) };
};
const pairs = readFileSync(new URL("../../fixtures/memory-pairs.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^\w/.test(line))
  .map((line) => line.split(" | "));

test.each(pairs)("%s: %s, then %s", (relation, older, newer) => {
  expect(relate(statement(newer), statement(older)) ?? "none").toBe(relation);
});

test("a file in common does not make a reversal of a choice about something else", () => {
  const [older, newer] = [
    "Use JSON for API responses.",
    "task_summary: Switched the config file from JSON to YAML.",
  ].map((text) => ({ ...statement(text), files: ["package.json"] }));
  expect(relate(newer, older)).toBeUndefined();
});

test("any statement can be read, and none replaces itself", () => {
  const words = pairs.flatMap(([, ...texts]) => texts.join(" ").split(" "));
  const text = fc.array(fc.oneof(fc.constantFrom(...words), fc.string({ maxLength: 3 })));
  fc.assert(
    fc.property(text, (parts) => {
      const title = parts.join(" ");
      const said = { kind: "decision", title, files: [], stance: readStance(title) } as const;
      expect(relate(said, said)).not.toBe("supersedes");
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 200), seed: 5 },
  );
});
