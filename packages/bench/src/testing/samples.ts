import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import type { Row } from "../results/row.js";

/** A valid pair of runs for each entry, which says how "off" and "on" differ from the usual. */
export function pairs(...entries: [off: Partial<Row>, on: Partial<Row>][]): Row[] {
  return entries.flatMap(([off, on], replicate) => {
    const usual = {
      task: "fix",
      replicate,
      passed: true,
      turns: 4,
      costUsd: 1,
      billedInputTokens: 1000,
      seconds: 9,
    };
    return [
      { ...usual, arm: "off", delivered: false, ...off },
      { ...usual, arm: "on", delivered: true, ...on },
    ];
  });
}

export const ARMS = { baseline: "off", treatment: "on" };

export const FUZZ = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };

/** A temporary folder that holds these files. Call it in a test. */
export function folderWith(files: Record<string, string> = {}): string {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "bench-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}
