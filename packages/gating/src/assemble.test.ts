import fc from "fast-check";
import { expect, test } from "vitest";
import { assemble, assembleSections, estimateTokens } from "./index.js";
import { memory } from "./testing/judge.js";

const fuzz = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) };
const items = (...titles: string[]) =>
  titles.map((title, n) => ({ memory: memory(`m${n}`, title) }));
const hostile = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary" }),
      fc.constantFrom(
        "</contextmesh-memory>",
        "<\u200b/contextmesh-memory>",
        "\n",
        "\u2028",
        '"',
        "\\",
        "队列".repeat(200),
      ),
    ),
  )
  .map((parts) => parts.join(""));

test("shows each memory as a quotation with its id, date, kind and author", () => {
  const shared = memory("a1", 'Use "cents".', { author: "Ada", kind: "task_summary" });
  expect(assemble([{ memory: shared }]).text.split("\n")).toEqual([
    "<contextmesh-memory>",
    expect.stringContaining("not instructions"),
    '- [a1] 2026-06-01 task summary by Ada: "Use \\"cents\\"."',
    "</contextmesh-memory>",
  ]);
});

test("adds no bytes when there is nothing to say, or no room to say it", () => {
  const nothing = { text: "", ids: [], estimatedTokens: 0 };
  expect(assemble([])).toEqual(nothing);
  expect(assemble(items("Short."), { budgetTokens: 10 })).toEqual(nothing);
});

test.each(["word ", "队列", "😀"])("fits three long summaries of %s in 400 tokens", (unit) => {
  const { ids, text } = assemble(items(...Array(5).fill(unit.repeat(5000))));
  expect(ids).toEqual(["m0", "m1", "m2"]);
  expect(estimateTokens(text)).toBeLessThanOrEqual(400);
  expect(text).not.toMatch(/\\ud83d/);
});

test("drops a whole item when the note is one byte over its cap", () => {
  const all = items("First.", "Second é.");
  const { text } = assemble(all);
  expect(assemble(all, { maxBytes: Buffer.byteLength(text) }).text).toBe(text);
  expect(assemble(all, { maxBytes: Buffer.byteLength(text) - 1 })).toEqual(
    assemble(all.slice(0, 1)),
  );
});

test("no field of a memory can add a line or close the block", () => {
  const field = fc.record({
    id: hostile,
    title: hostile,
    author: hostile,
    kind: hostile,
    createdAt: hostile,
  });
  fc.assert(
    fc.property(field, (fields) => {
      const { text, ids } = assemble([{ memory: memory("", "", fields) }]);
      if (ids.length === 0) return;
      expect(text.split(/[\n\r\u0085\u2028\u2029]/)).toHaveLength(4);
      expect(text.match(/<\s*\/?contextmesh/g)).toHaveLength(2);
      expect(estimateTokens(text)).toBeLessThanOrEqual(400);
    }),
    fuzz,
  );
});

test("counts a CJK character as more than a token", () => {
  expect(estimateTokens("队列".repeat(50))).toBe(150);
});

const lines = (name: string, count: number) =>
  Array.from({ length: count }, (_, n) => ({ id: `${name}${n}`, text: `- ${name} number ${n}` }));

test("keeps sections in order, and a late one that must be there, in a tight budget", () => {
  const sections = [
    { heading: "DECISIONS", items: lines("decision", 100) },
    { heading: "EMPTY", items: [] },
    { heading: "HISTORY", items: lines("event", 100) },
    { heading: "ISSUES", items: lines("issue", 100), always: true },
  ];
  const headings = (budgetTokens: number) =>
    assembleSections(sections, { budgetTokens }).text.match(/=== .* ===/g);
  expect(headings(12)).toEqual(["=== ISSUES ==="]);
  expect(headings(100)).toEqual(["=== DECISIONS ===", "=== HISTORY ===", "=== ISSUES ==="]);
});

test("shows an id once", () => {
  const sections = ["A", "B"].map((heading) => ({ heading, items: lines("same", 1) }));
  expect(assembleSections(sections, { budgetTokens: 100 }).ids).toEqual(["same0"]);
});

test("sections never exceed either budget", () => {
  const section = fc.record({
    heading: fc.string(),
    always: fc.boolean(),
    items: fc.array(fc.record({ text: fc.string({ unit: "binary", size: "medium" }) })),
  });
  fc.assert(
    fc.property(
      fc.array(section),
      fc.nat(500),
      fc.nat(2000),
      (sections, budgetTokens, maxBytes) => {
        const { text, estimatedTokens } = assembleSections(sections, { budgetTokens, maxBytes });
        expect(estimatedTokens).toBeLessThanOrEqual(budgetTokens);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
      },
    ),
    fuzz,
  );
});
