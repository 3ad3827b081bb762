import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { openPostgresStore } from "./postgres/index.js";
import { openSqliteStore } from "./sqlite/index.js";
import type { Analyzer, MemoryStore } from "./store.js";
import { analyzer, day, delta, idsOf, newFolder, node } from "./testing/graph.js";
import { hasPostgres, newDatabase } from "./testing/postgres.js";

type Open = (analyzer: Analyzer) => Promise<MemoryStore>;

const BACKENDS = [
  {
    name: "SQLite",
    runs: true,
    async create(): Promise<Open> {
      const file = path.join(newFolder(), "memory.db");
      return (analyzer) => openSqliteStore({ path: file, analyzer });
    },
  },
  {
    name: "PostgreSQL",
    runs: hasPostgres("the store contract on PostgreSQL"),
    async create(): Promise<Open> {
      const { url } = await newDatabase();
      return (analyzer) => openPostgresStore({ url, analyzer });
    },
  },
];

const step = (cursor: string, more = {}) => ({
  logPath: "/logs/s1.jsonl",
  sessionId: "s1",
  cursor,
  state: "{}",
  skippedLines: 0,
  ...more,
});
const task = (id: string, name: string, lastDay = 1, sessionId = "s1") => ({
  id,
  sessionId,
  name,
  startedAt: day(1),
  lastActiveAt: day(lastDay),
  prompts: lastDay,
});

for (const backend of BACKENDS) {
  async function newStore() {
    const openBackend = await backend.create();
    async function open(withAnalyzer = analyzer) {
      const store = await openBackend(withAnalyzer);
      onTestFinished(() => store.close());
      return store;
    }
    const store = await open();
    const find = async (query: string, more = {}) =>
      idsOf((await store.search("p", { terms: query.split(" "), limit: 10, ...more })).memories);
    return { store, open, find };
  }

  describe.runIf(backend.runs)(`a memory store on ${backend.name}`, () => {
    it("returns every field as it was stored, in the order asked", async () => {
      const { store } = await newStore();
      const full = node("a", `Naïve "quotes" 队列 🎉 '; DROP TABLE nodes; --`, {
        text: "two\nlines \\ $1",
        files: ["src/a b.ts", 'odd"{,}.ts'],
        origin: "user",
        sessionId: "s1",
        taskId: "t1",
        branch: "main",
        folder: "web",
      });
      await store.append("p", delta([full, node("b", "other")]));
      const [b, a, ...rest] = await store.get("p", ["b", "missing", "a"]);
      expect(a).toMatchObject({ ...full, anchors: [], pinned: false, demoted: false });
      expect([b?.id, rest]).toEqual(["b", []]);
    });

    it("finds the only memory, and nothing in an empty project", async () => {
      const { store, find } = await newStore();
      expect(await store.search("p", { terms: ["queue"], limit: 5 })).toMatchObject({
        memories: [],
        corpus: { size: 0, averageLength: 0, documentFrequency: new Map([["queue", 0]]) },
      });
      await store.append("p", delta([node("a", "queue uses locks")]));
      expect(await find("queue haiku")).toEqual(["a"]);
      expect(await find("haiku")).toEqual([]);
      expect(await find("queue", { terms: [] })).toEqual([]);
    });

    it("ranks rare terms, repeated terms and short memories first", async () => {
      const { store, find } = await newStore();
      const nodes = [
        node("twice", "cache cache x"),
        node("short", "cache x y"),
        node("long", "cache a b c d e f g"),
        node("rare", "redis x y"),
      ];
      await store.append("p", delta(nodes));
      expect(await find("cache redis")).toEqual(["rare", "twice", "short", "long"]);
      expect(await find("cache redis", { limit: 2 })).toEqual(["rare", "twice"]);
    });

    it("treats search syntax as data", async () => {
      const { store, find } = await newStore();
      const terms = ['"', "a*", "near(", "x:y", "!", "a&b|c", "'", "\\", "%", "队列", "-", "\0"];
      await store.append("p", delta(terms.map((term, index) => node(`m${index}`, term))));
      for (const [index, term] of terms.entries()) expect(await find(term)).toEqual([`m${index}`]);
    });

    it("keeps projects apart, even where they use one id", async () => {
      const { store, find } = await newStore();
      await store.append("p", delta([node("a", "queue here")]));
      await store.append("q", delta([node("a", "queue over there"), node("b", "queue")]));
      await store.forget("q", ["a"]);
      const { corpus } = await store.search("p", { terms: ["queue"], limit: 5 });
      expect(corpus).toEqual({
        size: 1,
        averageLength: 2,
        documentFrequency: new Map([["queue", 1]]),
      });
      expect(await find("queue")).toEqual(["a"]);
    });

    it("keeps traces with their task, and out of every view of memories", async () => {
      const { store, find } = await newStore();
      const inTask = (kind: "prompt" | "file_read") => ({ kind, taskId: "t1" });
      const nodes = [
        node("later", "queue", { taskId: "t1", createdAt: day(2) }),
        node("z", "queue", inTask("prompt")),
        node("y", "queue", inTask("file_read")),
      ];
      await store.append("p", delta(nodes));
      expect(idsOf(await store.nodesOfTask("p", "t1"))).toEqual(["z", "y", "later"]);
      expect(await find("queue")).toEqual(["later"]);
      expect(idsOf(await store.list("p"))).toEqual(["later"]);
      expect(await store.get("p", ["z"])).toEqual([]);
      expect(await store.mark("p", "z", { pinned: true })).toBe(false);
    });

    it("says what replaced or solved a memory, from the time that it did", async () => {
      const { store } = await newStore();
      const nodes = [
        node("old", "queue redis"),
        node("bug", "queue stalls", { kind: "bug" }),
        node("new", "queue postgres", { createdAt: day(3) }),
      ];
      const edges = [
        { from: "bug", kind: "solved_by", to: "new" },
        { from: "new", kind: "supersedes", to: "old" },
      ] as const;
      await store.append("p", delta(nodes, { edges }));
      expect(await store.get("p", ["old", "bug"])).toMatchObject([
        { supersededBy: "new" },
        { solvedBy: "new" },
      ]);
      expect(await store.edges("p", ["new"])).toEqual(edges);
      expect(idsOf(await store.list("p", { current: true }))).toEqual(["new"]);
      expect(idsOf(await store.list("p", { current: true, before: day(3) }))).toEqual([
        "bug",
        "old",
      ]);
      const { memories } = await store.search("p", { terms: ["redis"], limit: 5, before: day(3) });
      expect(memories.map((memory) => memory.supersededBy)).toEqual([undefined]);
    });

    it("filters a list", async () => {
      const { store } = await newStore();
      const nodes = [
        node("ab1", "one", { sessionId: "s1", files: ["x.ts"] }),
        node("ab2", "two", { kind: "bug", createdAt: day(2), files: ["x.ts", "y.ts"] }),
        node("a%3", "three", { kind: "fact", createdAt: day(3) }),
      ];
      await store.append("p", delta(nodes, { marks: [{ id: "ab2", pinned: true }] }));
      const list = async (filter: object) => idsOf(await store.list("p", filter));
      expect(await list({ limit: 2 })).toEqual(["a%3", "ab2"]);
      expect(await list({ kinds: ["fact", "decision"] })).toEqual(["a%3", "ab1"]);
      expect(await list({ sessionId: "s1" })).toEqual(["ab1"]);
      expect(await list({ files: ["x.ts", "y.ts"] })).toEqual(["ab2", "ab1"]);
      expect(await list({ files: [] })).toEqual([]);
      expect(await list({ pinned: true })).toEqual(["ab2"]);
      expect(await list({ pinned: false, idPrefix: "ab" })).toEqual(["ab1"]);
      expect(await list({ idPrefix: "a%" })).toEqual(["a%3"]);
    });

    it("updates a node in place, keeps its marks, and reports only new wording", async () => {
      const { store, find } = await newStore();
      await store.append("p", delta([node("a", "first"), node("b", "other")]));
      const anchors = [{ file: "a.ts", symbol: "run" }];
      await store.mark("p", "a", { pinned: true, demoted: true, anchors });
      const page = await store.changes("p", 0, 1);
      const { revision, memories } = await store.changes("p", page.revision, 10);
      expect(idsOf([...page.memories, ...memories])).toEqual(["a", "b"]);

      await store.append("p", delta([node("a", "second"), node("b", "other")]));
      expect((await store.changes("p", revision, 10)).memories).toMatchObject([
        { id: "a", title: "second", pinned: true, demoted: true, anchors },
      ]);
      expect([await find("first"), await find("second")]).toEqual([[], ["a"]]);
    });

    it("follows a renamed file", async () => {
      const { store, find } = await newStore();
      await store.append("p", delta([node("a", "cart", { files: ["old.ts"] })]));
      await store.mark("p", "a", { files: ["new.ts"] });
      expect([await find("old.ts"), await find("new.ts")]).toEqual([[], ["a"]]);
      expect(await store.list("p", { files: ["old.ts"] })).toEqual([]);
    });

    it("withdraws a retracted node, which may come back", async () => {
      const { store, find } = await newStore();
      await store.append("p", delta([node("guess", "endpoint broken")]));
      await store.append("p", delta([], { retracted: ["guess"] }));
      expect(await find("endpoint")).toEqual([]);
      await store.append("p", delta([node("guess", "endpoint broken")]));
      expect(await find("endpoint")).toEqual(["guess"]);
    });

    it("lists tasks by their last activity", async () => {
      const { store } = await newStore();
      await store.append(
        "p",
        delta([], { tasks: [task("t1", "one"), task("t2", "two", 2, "s2")] }),
      );
      await store.append("p", delta([], { tasks: [task("t1", "renamed", 3)] }));
      expect(await store.tasks("p", { limit: 1 })).toEqual([task("t1", "renamed", 3)]);
      expect(idsOf(await store.tasks("p", { sessionId: "s2" }))).toEqual(["t2"]);
    });

    it("lets one of two writers move a cursor, and writes nothing for the other", async () => {
      const { store, open } = await newStore();
      const rival = await open();
      const won = await Promise.all([
        store.append("p", delta([node("a", "mine")]), step("10")),
        rival.append("p", delta([node("b", "theirs")]), step("10")),
      ]);
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.list("p")).toHaveLength(1);
      expect(await store.append("p", delta([]), step("20", { previousCursor: "10" }))).toBe(true);
      expect(await store.capture("/logs/s1.jsonl")).toEqual({ ...step("20"), projectId: "p" });
      expect(await store.captures("s1")).toHaveLength(1);
    });

    it("writes nothing of a delta that fails", async () => {
      const { store } = await newStore();
      const failing = delta([node("a", "fine")], {
        tasks: [{ ...task("t", "x"), startedAt: "?" }],
      });
      await expect(store.append("p", failing, step("10"))).rejects.toThrow();
      expect([await store.list("p"), await store.captures("s1")]).toEqual([[], []]);
    });

    it("indexes again under a newer analyzer", async () => {
      const { store, open } = await newStore();
      await store.append("p", delta([node("a", "queue")]));
      const upgraded = await open({ version: 2, termsOf: ({ title }) => [title.toUpperCase()] });
      const { memories, corpus } = await upgraded.search("p", {
        terms: ["QUEUE", "queue"],
        limit: 5,
      });
      expect(idsOf(memories)).toEqual(["a"]);
      expect([...corpus.documentFrequency.values()]).toEqual([1, 0]);
    });

    it("forgets a memory with its echoes, and a replay brings none of them back", async () => {
      const { store } = await newStore();
      const words = "we sign payouts with the quokka key from now on";
      const here = { sessionId: "s1", taskId: "t1" };
      const session = delta(
        [
          node("secret", words, here),
          node("prompt", "what about quokka", { ...here, kind: "prompt" }),
          node("read", "read the README", { ...here, kind: "file_read" }),
          node("summary", `ended: ${words}`, { ...here, kind: "task_summary" }),
          node("sibling", "retry twice", { ...here, text: `Also ${words}, so retry.` }),
        ],
        {
          tasks: [task("t1", "quokka retry")],
          edges: [{ from: "sibling", kind: "depends_on", to: "secret" }],
        },
      );
      const state = JSON.stringify({ phase: "open", lastReply: words });
      await store.append("p", session, step("10", { state }));
      expect(await store.forget("p", ["secret", "missing"])).toEqual(["secret", "summary"]);

      const stale = step("20", { previousCursor: "10", previousState: state, state });
      expect(await store.append("p", delta([]), stale)).toBe(false);
      await store.append("p", session, step("10", { state, logPath: "/logs/copy.jsonl" }));
      expect(await store.nodesOfTask("p", "t1")).toMatchObject([
        { id: "read" },
        { id: "sibling", text: "Also [forgotten], so retry." },
      ]);
      expect(await store.tasks("p")).toMatchObject([{ name: "[forgotten] retry" }]);
      expect(await store.captures("s1")).toMatchObject([
        { state: "" },
        { state: "", cursor: "10" },
      ]);
      expect(await store.edges("p", ["sibling"])).toEqual([]);
      expect(await store.forgotten("p", ["secret", "sibling"])).toEqual(["secret"]);
    });

    it("spares memories that only share a stock phrase with a forgotten one", async () => {
      const { store } = await newStore();
      const about = (id: string, kind: "decision" | "task_summary") =>
        node(id, `${id}: all of the tests pass now`, {
          kind,
          text: `Request: find a safer home for ${id}`,
          sessionId: "s1",
          taskId: id,
        });
      const others = [about("cart", "task_summary"), about("tax", "decision")];
      await store.append("p", delta([about("queue", "decision"), ...others]));
      expect(await store.forget("p", ["queue"])).toEqual(["queue"]);
      expect(await store.list("p")).toMatchObject(others);
    });

    it("keeps exact statistics through any history, at any time", async () => {
      const { store } = await newStore();
      const terms = ["a", "b", "c", "d"];
      const change = fc.record({
        id: fc.constantFrom("m1", "m2", "m3", "m4"),
        words: fc.option(fc.array(fc.constantFrom(...terms), { maxLength: 5 })),
        at: fc.integer({ min: 1, max: 5 }).map(day),
      });
      let run = 0;
      const history = fc.array(change, { maxLength: 8 });
      const property = fc.asyncProperty(
        history,
        fc.integer({ min: 1, max: 6 }),
        async (all, to) => {
          const project = `run${run++}`;
          const model = new Map<string, { words: string[]; at: string }>();
          for (const { id, words, at } of all) {
            if (words) model.set(id, { words, at });
            else model.delete(id);
            const nodes = words ? [node(id, words.join(" "), { createdAt: at })] : [];
            await store.append(project, delta(nodes, { retracted: words ? [] : [id] }));
          }
          const visible = [...model].filter(([, { at }]) => at < day(to));
          const holding = (term: string) => visible.filter(([, { words }]) => words.includes(term));
          const { memories, corpus } = await store.search(project, {
            terms,
            limit: 9,
            before: day(to),
          });
          expect(idsOf(memories).sort()).toEqual(
            [...new Set(terms.flatMap(holding).map(([id]) => id))].sort(),
          );
          expect(corpus.size).toBe(visible.length);
          expect(corpus.averageLength * corpus.size).toBeCloseTo(
            visible.flatMap(([, m]) => m.words).length,
          );
          expect([...corpus.documentFrequency.values()]).toEqual(
            terms.map((t) => holding(t).length),
          );
        },
      );
      await fc.assert(property, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 25) });
    });
  });
}
