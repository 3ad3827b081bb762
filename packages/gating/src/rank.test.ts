import { expect, test } from "vitest";
import { DEFAULT_WEIGHTS } from "./index.js";
import { judge, memory } from "./testing/judge.js";

const PROMPT = "Change the invoice numbering";
const TITLE = "Invoice numbering restarts each year.";
const plain = (id: string, rest = {}) =>
  memory(id, TITLE, {
    kind: "fact",
    createdAt: "2025-01-01T00:00:00Z",
    files: [`${id}.ts`],
    ...rest,
  });

// Equal memories are ordered by id, so `b` can come first only through the signal under test.
test.each([
  ["semantic", { memory: plain("b"), similarity: 0.9 }],
  ["graph", { memory: plain("b"), proximity: 0.7 }],
  ["files", plain("b", { files: ["x.ts"] })],
  ["recency", plain("b", { createdAt: "2026-05-30T00:00:00Z" })],
  ["causal", plain("b", { kind: "solution" })],
  ["unresolved", plain("b", { kind: "unresolved" })],
])("the %s signal changes a ranking, unless its weight is zero", (signal, favoured) => {
  const store = [plain("a"), favoured];
  const options = { filesInPlay: ["x.ts"] };
  expect(judge(PROMPT, store, options).ranked).toEqual(["b", "a"]);
  const weights = { ...DEFAULT_WEIGHTS, [signal]: 0 };
  expect(judge(PROMPT, store, { ...options, weights }).ranked).toEqual(["a", "b"]);
});

test("a link to a relevant memory, or a task in common with it, ranks a memory higher", () => {
  const other = (id: string, rest = {}) => memory(id, "Logos are cached.", rest);
  const store = [
    plain("hit", { taskId: "t" }),
    other("a"),
    { memory: other("b"), linkedIds: ["hit"] },
    other("c", { taskId: "t" }),
  ];
  const { ranked, admitted } = judge(PROMPT, store);
  expect(ranked).toEqual(["hit", "b", "c", "a"]);
  expect(admitted).toEqual(["hit"]);
});

test("no weight admits a memory that the prompt gives no evidence for", () => {
  const favourite = {
    memory: memory("a", "Logos flicker.", { kind: "unresolved", files: ["x.ts"] }),
    proximity: 1,
  };
  const weights = { semantic: 0, graph: 9, files: 9, recency: 9, causal: 9, unresolved: 9 };
  const { ranked, admitted } = judge(PROMPT, [plain("b"), favourite], {
    weights,
    filesInPlay: ["x.ts"],
  });
  expect([ranked, admitted]).toEqual([["a", "b"], ["b"]]);
});

test("measures file overlap as Jaccard, and recency as a decay that halves in 30 days", () => {
  const store = [
    plain("a", { files: ["a.ts", "src/b.ts", "c.ts"], createdAt: "2026-05-02T00:00:00Z" }),
  ];
  const { scored } = judge(`${PROMPT} in b.ts.`, store, { filesInPlay: ["a.ts", "d.ts"] });
  expect(scored[0]?.signals).toMatchObject({ files: 2 / 4, recency: 0.5 });
});

test("gives the same order whatever the order of the candidates", () => {
  const store = ["c", "a", "b"].map((id) => plain(id));
  expect(judge(PROMPT, store).ranked).toEqual(judge(PROMPT, store.toReversed()).ranked);
});
