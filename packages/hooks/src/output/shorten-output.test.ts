import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createShortener, shortenOutput } from "./index.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), "utf8");
const lines = (count, line) => Array.from({ length: count }, (_, i) => `${line(i)}\n`).join("");
const filler = lines(5000, (i) => `step ${i}`);
const amid = (text) => shortenOutput(`${filler}${text}\n${filler}`).text;

describe("real output", () => {
  test.each([
    [
      "vitest",
      "FAIL  test/broken.test.js",
      "/test/broken.test.js:3:16",
      "Unexpected token",
      '+   "cents": 1199',
      "test/cart.test.js:59:54",
      "Test Files  2 failed (2)",
      "Tests  1 failed | 119 passed (120)",
    ],
    [
      "pytest",
      'test_broken.py", line 1',
      "SyntaxError: invalid syntax",
      "assert 41 == 40",
      "test_cart.py:483: KeyError",
      "2 failed, 119 passed, 1 error",
    ],
    ["cargo-test", "panicked at src/lib.rs:128:25", "left: 63", "119 passed; 1 failed"],
    ["cargo-build", "error[E0382]", "src/lib.rs:31:57", "1 previous error; 30 warnings"],
    ["npm-install", "added 71 packages"],
    ["git-clone", "Receiving objects: 100%"],
  ])("%s loses two thirds and keeps its errors and totals, even mid-log", (name, ...kept) => {
    const output = fixture(name);
    const { text } = shortenOutput(output);
    expect(text.length).toBeLessThan(output.length / 3);
    expect(text).not.toContain("\u001b");
    for (const expected of kept) expect(text).toContain(expected);
    if (name !== "git-clone") for (const expected of kept) expect(amid(output)).toContain(expected);
  });

  test("keeps all forty of tsc's errors with their places", () => {
    const { text } = shortenOutput(fixture("tsc"));
    expect(text.match(/^src\/cart\.ts:\d+:\d+ - error TS/gm)).toHaveLength(40);
    expect(text).toContain("Found 40 errors");
  });

  test("finds the one conflict in a merge", () => {
    const text = amid(fixture("git-merge"));
    expect(text).toContain("CONFLICT (content): Merge conflict in item17.txt");
    expect(text).toContain("Automatic merge failed");
    expect(text).not.toContain("Auto-merging item30");
  });

  test("gives no verdict on a failure it cannot read, only the text and the exit code", () => {
    const short = fixture("npm-missing-compiler");
    expect(shortenOutput(short, { exitCode: 127 })).toEqual({ text: short, shortened: false });
    const { text } = shortenOutput(`${filler}Befehl unbekannt\n`, { exitCode: 1, fullTextAt: "x" });
    expect(text).toMatch(
      /Befehl unbekannt\n\[contextmesh: Shortened from 5001 lines. Exit code 1. Full text: x\]\n$/,
    );
  });
});

test("numbers each gap by the lines of the full text", () => {
  expect(amid("\nerror: boom")).toMatch(/step 4\n\[lines 6-4997 cut\]\nstep 4997\n/);
});

test("keeps every one of 300 errors that differ only in their numbers", () => {
  const text = amid(lines(300, (i) => `ok\nok\nok\nERROR job ${i} failed at cart.ts:${i}`));
  expect(text.match(/^ERROR job/gm)).toHaveLength(300);
});

test("keeps each place at which one message recurs", () => {
  const text = amid(lines(50, (i) => `error: mismatched types\n --> src/lib.rs:${i}:1`));
  expect(text.match(/error: mismatched types\n --> src\/lib.rs/g)).toHaveLength(50);
});

test("keeps the place that a traceback names before its error", () => {
  const frames = lines(30, (i) => `  File "app/step${i}.py", line 9, in go\n    go()`);
  const text = amid(`${frames}  File "app/tax.py", line 7, in rate\n    1 / 0\nValueError: no`);
  expect(text).toContain('File "app/tax.py", line 7');
});

test("a flood of one error neither hides another nor goes unmentioned", () => {
  const text = amid(`${lines(9000, (i) => `${i} ERROR connection lost`)}fatal: disk is full`);
  expect(text).toContain("fatal: disk is full");
  expect(text).toMatch(/8\d{3} more lines that look like errors did not fit/);
  expect(text.length).toBeLessThan(5000);
});

test("keeps an error from the middle of one enormous line", () => {
  const { text } = shortenOutput(`${"😀".repeat(50_001)}x error: cart.ts:3 ${"b".repeat(90_000)}`);
  expect(text).toContain("error: cart.ts:3");
  expect(text.length).toBeLessThan(1500);
  expect(text).not.toMatch(/\p{Surrogate}/u);
});

test("reads CRLF as LF", () => {
  const output = fixture("pytest");
  expect(shortenOutput(output.replaceAll("\n", "\r\n"))).toEqual(shortenOutput(output));
});

test("any output gives the same bounded text however it is cut into chunks", () => {
  const line = fc.oneof(
    fc.string({ unit: "binary", maxLength: 600, size: "max" }),
    fc.constantFrom("", "error: x", "warning: y", " at a.ts:1", "\r50%", "3 passed", "\u001b[31m"),
  );
  const outputs = fc.array(line, { maxLength: 150, size: "max" }).map((all) => all.join("\n"));
  fc.assert(
    fc.property(outputs, fc.integer({ min: 1, max: 999 }), (output, size) => {
      const whole = shortenOutput(output);
      const shortener = createShortener();
      for (let at = 0; at < output.length; at += size) shortener.write(output.slice(at, at + size));
      expect(shortener.end()).toEqual(whole);
      expect(whole.text.length).toBeLessThanOrEqual(Math.min(output.length, 30_000));
      if (!whole.shortened) expect(whole.text).toBe(output);
      if (output.split("\n").includes("error: x")) expect(whole.text).toContain("error: x");
    }),
    { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 40) },
  );
});

test("takes no test's name for an error", () => {
  const headings = (n: number) =>
    `stdout | a.test.js > handles error ${n}\n=== RUN   TestError${n}/failed\n--- PASS: Test/a error ${n}\n`;
  const { text } = shortenOutput(Array.from({ length: 200 }, (_, n) => headings(n)).join(""));
  expect(text.split("\n").length).toBeLessThan(20);
});

test("keeps a failure's diff among many logged errors", () => {
  const logged = Array.from(
    { length: 200 },
    (_, n) => `request ${n} failed, as the test expects\n`,
  );
  const failure = "AssertionError: expected 2 to be 3\n- wanted: three\n+ got: two\n";
  const { text } = shortenOutput(logged.join("") + failure + "done\n".repeat(30));
  expect(text).toContain(failure);
});
