import { appendFileSync, cpSync, statSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith, pairs } from "../testing/samples.js";
import { appendRun, claimFolder, pin, readRuns } from "./run-folder.js";

const [off, on] = pairs([{}, {}]);

test.each([
  ["drops a row that a hard kill cut short", JSON.stringify(off).slice(0, 20), [on]],
  ["keeps a whole row that lost its line ending", JSON.stringify(off), [off, on]],
])("%s", (_, tail, expected) => {
  const out = folderWith();
  appendFileSync(path.join(out, "results.ndjson"), tail);
  appendRun(out, "measured", on);
  expect(readRuns(out).measured).toEqual(expected);
});

test("refuses to add to results once a pinned condition has changed, but not before any", () => {
  const out = folderWith();
  claimFolder(out);
  pin(out, { "the effort": "low" });
  pin(out, { "the effort": "high" });
  appendRun(out, "measured", on);
  pin(out, { "the effort": "high", "a new arm": 1 });
  expect(() => pin(out, { "the effort": undefined })).toThrow("before the effort changed");
  expect(statSync(path.join(out, "results.ndjson")).mode & 0o777).toBe(0o600);
});

test("does not take over a folder of other files", () => {
  expect(() => claimFolder(folderWith({ "report.md": "mine" }))).toThrow("Choose a new folder");
});

test("opens a run of the first stored format", () => {
  const out = folderWith();
  cpSync(new URL("../../fixtures/run-v1", import.meta.url), out, { recursive: true });
  expect(claimFolder(out)).toMatch(/^[0-9a-f]{8}$/);
  pin(out, { "the client": "claude" });
  expect(readRuns(out).measured.map(({ role }) => role)).toEqual(["control", "treatment"]);
});
