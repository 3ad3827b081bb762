import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCalls } from "./index.js";
import {
  newFolder,
  prompt,
  reply,
  tokenCount,
  toLines,
  toolResult,
  usageRecord,
} from "./testing/logs.js";

const read = (content) => readCalls(newFolder().write("s1.jsonl", content));
const inputs = (calls) => calls.map((call) => call.usage.tokens.input);

describe("bad input", () => {
  const clean = toLines([
    reply("m1", { input: 5 }),
    toolResult(2, "x".repeat(900)),
    reply("m2", { at: 3, input: 7 }),
  ]);

  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${clean.replaceAll("\n", "\r\n\r\n")}`],
    ["JSON with spaces", clean.replaceAll('":', '": ').replaceAll(',"', ', "')],
    ["null fields", clean.replace(/"(gitBranch|cwd)":"[^"]*"|"(output_tokens)":0/g, '"$1$2":null')],
    ["invalid UTF-8", Buffer.from(clean.replaceAll("Done", "\xff\xc3"), "latin1")],
    ["UTF-16", Buffer.from(`\uFEFF${clean}`, "utf16le")],
    ["no last line break", clean.trimEnd()],
    ["a line too long to hold", clean.replace("Done", 'a\\"\\\\'.repeat(2_000_000))],
  ])("%s changes nothing", async (_, content) => {
    const { calls, skippedLines } = await read(content);
    expect({ inputs: inputs(calls), skippedLines }).toEqual({ inputs: [5, 7], skippedLines: 0 });
  });

  test("counts torn lines of any kind, and bills the rest", async () => {
    const [response, result] = clean.split("\n");
    const { calls, skippedLines } = await read(
      `${response.slice(0, 90)}\n${result.slice(0, 800)}\n${clean}`,
    );
    expect({ inputs: inputs(calls), skippedLines }).toEqual({ inputs: [5, 7], skippedLines: 2 });
  });

  test("a line torn just before the next one lends that one's usage to nobody", async () => {
    const [partial, final, other] = toLines([
      reply("m1", { input: 5, output: 1 }),
      reply("m1", { input: 5, output: 9 }),
      reply("m2", { input: 7, output: 99 }),
    ]).split("\n");
    const { calls, skippedLines } = await read(`${partial}\n${final.slice(0, 200)}${other}\n`);
    expect({ inputs: inputs(calls), skippedLines }).toEqual({ inputs: [5], skippedLines: 1 });
  });

  test.each([
    ["a tool's result", toolResult(2, "x".repeat(900))],
    ["a response", reply("m0", { input: 3, content: [{ type: "text", text: "x".repeat(900) }] })],
  ])("counts a call that was appended to the torn line of %s", async (_, torn) => {
    const { calls, skippedLines } = await read(JSON.stringify(torn).slice(0, 700) + clean);
    expect({ inputs: inputs(calls), skippedLines }).toEqual({ inputs: [7], skippedLines: 1 });
  });

  test("no edit to a log makes the reader throw", async () => {
    const { write } = newFolder();
    const records = [
      prompt(),
      reply("m1"),
      usageRecord("r1", 1, 5),
      tokenCount(1, 2, 3),
      { type: "cost-state", modelUsage: { m: {} } },
    ];
    const edit = fc.tuple(fc.nat(120), fc.jsonValue({ maxDepth: 2 }));
    await fc.assert(
      fc.asyncProperty(fc.array(edit, { maxLength: 4 }), async (edits) => {
        const replacements = new Map(edits);
        let field = 0;
        const swap = (_, value) => (replacements.has(++field) ? replacements.get(field) : value);
        const { calls, accounts } = await readCalls(
          write("s.jsonl", records.map((record) => JSON.stringify(record, swap)).join("\n")),
        );
        for (const { atMs } of [...calls, ...accounts]) expect(new Date(atMs).getTime()).toBe(atMs);
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
  });
});
