// What indexing, one edit and a query cost in a tree of one Django 4.0, and of ten.
//
//   node bench/repomap/scale.mjs SET_DIR SOURCES_DIR
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { openRepoIndex } from "@contextmesh/repomap";
import { copyDjango } from "./sources.mjs";

const EDITS = 15;
const QUERIES = 5;

const [setDir, sourcesDir] = process.argv.slice(2);
if (!sourcesDir) throw new Error("Usage: scale.mjs SET_DIR SOURCES_DIR");
const top = fs.mkdtempSync(path.join(tmpdir(), "repomap-scale-"));
try {
  console.table({ "1 Django": await costsAt(1), "10 Djangos": await costsAt(10) });
} finally {
  fs.rmSync(top, { recursive: true, force: true });
}

async function costsAt(copies) {
  const root = path.join(top, `tree-${copies}`);
  const cache = path.join(top, `cache-${copies}`);
  const files = copyDjango(setDir, sourcesDir, root, copies);

  const index = await openRepoIndex({ root, cache });
  const indexMs = await medianCpuMs(1, () => index.refresh());
  const edited = path.join(root, "copy0/django/core/validators.py");
  const editMs = await medianCpuMs(EDITS, (n) => {
    fs.appendFileSync(edited, `def added_${n}(): pass\n`);
    return index.update([{ path: edited }]);
  });
  const recheckMs = await medianCpuMs(QUERIES, () => index.refresh());
  const queryMs = await medianCpuMs(QUERIES, () =>
    index.map({ query: "URLField throws ValueError on clean" }),
  );
  await index.close();
  const cacheBytes = fs
    .readdirSync(cache)
    .reduce((sum, name) => sum + fs.statSync(path.join(cache, name)).size, 0);
  return {
    files,
    "index CPU s": Number((indexMs / 1000).toFixed(1)),
    "edit ms": editMs,
    "recheck ms": recheckMs,
    "query ms": queryMs,
    "cache MiB": Math.round(cacheBytes / 2 ** 20),
    "peak MiB": Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

async function medianCpuMs(runs, work) {
  const costs = [];
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    await work(run);
    const { user, system } = process.cpuUsage(before);
    costs.push(Math.round((user + system) / 1000));
  }
  return costs.sort((a, b) => a - b)[runs >> 1];
}
