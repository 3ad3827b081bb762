import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { analyzer, day, delta, newFolder, node } from "../testing/graph.js";
import { openSqliteStore, salvageSqliteStore } from "./index.js";

const PAGE = 4096;
const COUNT = 120;

/** A store's bytes, with its last changes still in the log. */
async function soundStore() {
  const file = path.join(newFolder(), "memory.db");
  const first = await openSqliteStore({ path: file, analyzer });
  const nodes = Array.from({ length: COUNT }, (_, index) =>
    node(`m${index}`, `note ${index}`, { text: "détail ".repeat(index % 40 ? 30 : 2000) }),
  );
  const edges = nodes.slice(1).map(({ id }, index) => ({
    from: id,
    kind: "supersedes" as const,
    to: `m${index}`,
  }));
  const tasks = [
    { id: "t", sessionId: "s", name: "n", startedAt: day(1), lastActiveAt: day(1), prompts: 1 },
  ];
  await first.append("p", delta([...nodes, node("gone", "secret")], { edges, tasks }));
  await first.forget("p", ["gone"]);
  await first.close();

  const store = await openSqliteStore({ path: file, analyzer });
  await store.mark("p", "m7", { pinned: true });
  const place = { root: "/r", identity: "i", address: "a", formerAddresses: [], seenAt: day(1) };
  await store.savePlaces([{ ...place, projectId: "p" }]);
  const sound = { database: readFileSync(file), log: readFileSync(`${file}-wal`) };
  const contents = await contentsOf(store);
  await store.close();
  return { ...sound, contents };
}

async function contentsOf(store: Awaited<ReturnType<typeof openSqliteStore>>) {
  return {
    memories: await store.list("p"),
    tasks: await store.tasks("p"),
    places: await store.places(),
    forgotten: await store.forgotten("p", ["gone"]),
    damage: await store.damage(),
  };
}

async function salvage(database: Buffer, log: Buffer) {
  const damaged = path.join(newFolder(), "memory.db");
  writeFileSync(damaged, database);
  writeFileSync(`${damaged}-wal`, log);
  await salvageSqliteStore({ damaged, path: `${damaged}.new`, analyzer });
  expect(readFileSync(damaged).equals(database)).toBe(true);
  const store = await openSqliteStore({ path: `${damaged}.new`, analyzer });
  onTestFinished(() => store.close());
  return contentsOf(store).finally(() => store.close());
}

it("saves everything when the header and the schema are destroyed", async () => {
  const { database, log, contents } = await soundStore();
  expect(await salvage(database.fill("x", 0, PAGE), log)).toEqual(contents);
});

it("saves what is left of a file that was cut short", async () => {
  const { database, log } = await soundStore();
  const { memories } = await salvage(database.subarray(0, database.length * 0.6), log);
  expect(memories.length).toBeGreaterThan(0);
  expect(memories.length).toBeLessThan(COUNT);
});

it("makes a sound store of any damage, and loses little to a small one", async () => {
  const { database, log } = await soundStore();
  const damage = fc.tuple(fc.nat(database.length - 64), fc.uint8Array({ maxLength: 64 }));
  const property = fc.asyncProperty(fc.array(damage, { maxLength: 6 }), async (damages) => {
    const copy = Buffer.from(database);
    for (const [at, bytes] of damages) copy.set(bytes, at);
    const saved = await salvage(copy, log);
    expect(saved.damage).toEqual([]);
    expect(saved.memories.length).toBeGreaterThanOrEqual(COUNT - 12 * damages.length);
  });
  await fc.assert(property, { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 15) });
});
