import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newTree, numbered, SHOP } from "../testing/new-tree.js";

const QUERY = { query: "issue_refund" };
const filesIn = (cache: string) => readdirSync(cache).map((name) => path.join(cache, name));

test("a second index parses nothing and gives the same answer, from files private to the owner", async () => {
  const { cache, open } = newTree(SHOP);
  const first = await (await open()).map(QUERY);
  const index = await open();

  expect((await index.refresh()).parsed).toBe(0);
  expect(await index.map(QUERY)).toEqual(first);
  expect(statSync(cache).mode & 0o777).toBe(0o700);
  for (const file of filesIn(cache)) expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a new worktree parses only what differs", async () => {
  const { top, write, open } = newTree(SHOP);
  await (await open()).refresh();
  const root = path.join(top, "worktree");
  write({ ...SHOP, "src/new.py": "def fresh(): pass\n" }, root);

  expect(await (await open({ root })).refresh()).toMatchObject({ files: 6, parsed: 1 });
});

test("an edit leaves the large pack alone, until many have gathered", async () => {
  const { root, cache, write, open } = newTree(numbered(300, (n) => [`m${n}.txt`, `first ${n}`]));
  const index = await open();
  await index.refresh();
  await new Promise((resolve) => setTimeout(resolve, 50));
  await index.refresh();
  const base = filesIn(cache).find((file) => file.endsWith(".base")) ?? "";
  const before = readFileSync(base);

  write({ "m1.txt": "second" });
  rmSync(path.join(root, "m2.txt"));
  await index.update([{ path: "m1.txt" }, { path: "m2.txt" }]);
  await index.close();
  expect(readFileSync(base).equals(before)).toBe(true);
  expect(await (await open()).refresh()).toMatchObject({ files: 299, parsed: 0 });

  write(numbered(300, (n) => [`m${n}.txt`, `third ${n}`]));
  await (await open()).refresh();
  expect(filesIn(cache)).toEqual([base]);
});

test("rebuilds a cache that is damaged anywhere", async () => {
  const { cache, open } = newTree(SHOP);
  const expected = await (await open()).map(QUERY);
  const [base = ""] = filesIn(cache);
  const sound = readFileSync(base);
  const place = fc.nat(sound.length - 1);

  await fc.assert(
    fc.asyncProperty(place, fc.option(fc.integer({ min: 1, max: 255 })), async (at, flip) => {
      const damaged = flip
        ? Buffer.from(sound).fill((sound[at] ?? 0) ^ flip, at, at + 1)
        : sound.subarray(0, at);
      for (const file of filesIn(cache)) rmSync(file);
      writeFileSync(base, damaged);
      expect(await (await open()).map(QUERY)).toEqual(expected);
      expect((await (await open()).refresh()).parsed).toBe(0);
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 20) },
  );
});

test("works in memory when the cache cannot be replaced, and deletes nothing of it", async () => {
  const { cache, open } = newTree(SHOP);
  await (await open()).refresh();
  const [base = ""] = filesIn(cache);
  rmSync(base);
  mkdirSync(base);
  writeFileSync(path.join(base, "held"), "");

  expect((await (await open()).map(QUERY)).files[0]).toBe("src/refunds.py");
  expect(filesIn(cache)).toEqual([base]);
  const beneathFile = await open({ cache: path.join(base, "held", "cache") });
  expect((await beneathFile.map(QUERY)).files[0]).toBe("src/refunds.py");
});

test("two indexes of one tree can write by turns", async () => {
  const { write, open } = newTree(SHOP);
  const [one, other] = [await open(), await open()];
  await Promise.all([one.refresh(), other.refresh()]);
  write({ "a.py": "def from_one(): pass\n" });
  await one.refresh();

  expect([...other.related({ text: "from_one" }).keys()]).toEqual(["a.py"]);
  write({ "b.py": "def from_other(): pass\n" });
  expect(await other.refresh()).toMatchObject({ files: 7, parsed: 1 });
  expect(await (await open()).refresh()).toMatchObject({ files: 7, parsed: 0 });
});

test("prunes old packs, and no one else's files", async () => {
  const { top, cache, write, open } = newTree(SHOP);
  await (await open()).refresh();
  writeFileSync(path.join(cache, "notes.base"), "mine");
  const old = filesIn(cache);
  for (const file of old) utimesSync(file, 0, 0);
  write(SHOP, path.join(top, "worktree"));

  await (await open({ root: path.join(top, "worktree") })).refresh();
  expect(filesIn(cache).filter((file) => old.includes(file))).toEqual([
    path.join(cache, "notes.base"),
  ]);
});
