import { expect, it } from "vitest";
import { onEachBackend, task } from "./testing/backends.js";
import { day, delta, idsOf, node } from "./testing/graph.js";

onEachBackend("a memory store", (newStore) => {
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
    expect(idsOf(await store.list("p", { current: true, before: day(3) }))).toEqual(["bug", "old"]);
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
    await store.append("p", delta([], { tasks: [task("t1", "one"), task("t2", "two", 2, "s2")] }));
    await store.append("p", delta([], { tasks: [task("t1", "renamed", 3)] }));
    expect(await store.tasks("p", { limit: 1 })).toEqual([task("t1", "renamed", 3)]);
    expect(idsOf(await store.tasks("p", { sessionId: "s2" }))).toEqual(["t2"]);
  });
});
