// node bench/team/load.mjs RECALL_SET [--memories 100000] [--clients 20] [--requests 20]
// Search and write load on a real server, as an ordinary role. Clients never pause.
import assert from "node:assert/strict";
import fs from "node:fs";
import os from "node:os";
import { parseArgs } from "node:util";
import { analyzer } from "@contextmesh/gating";
import { openPostgresStore } from "@contextmesh/memory/postgres";
import { quantile, readCorpus } from "../stress/corpus.mjs";
import { randomFrom } from "../stress/workspace.mjs";
import { withDatabase } from "./database.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    memories: { type: "string", default: "100000" },
    clients: { type: "string", default: "20" },
    requests: { type: "string", default: "20" },
  },
});
const [size, clients, requests] = [values.memories, values.clients, values.requests].map(Number);
const { queries, memoriesFrom } = readCorpus(positionals[0]);
const BATCH = 2000;
const TOPICS = 1000;
const random = randomFrom(1);

// Embedding 100,000 texts would take an hour, so vectors are scattered around random topics.
const noise = () => Float32Array.from({ length: 384 }, () => Math.round(200 * random()) - 100);
const topics = Array.from({ length: TOPICS }, noise);
const embeddingOf = (index) => ({
  model: "synthetic",
  vector: noise().map((value, axis) => value + 2 * topics[index % TOPICS][axis]),
});

function publish(store, start, count) {
  const nodes = memoriesFrom(start, count);
  const embeddings = new Map(nodes.map(({ id }, at) => [id, embeddingOf(start + at)]));
  return store.publish("p", { nodes, edges: [], tasks: [] }, embeddings);
}

/** Every store makes its requests one after another, and all stores at once. */
async function latencies({ sql }, stores, request) {
  const all = [];
  const cpuBeforeMs = await serverCpuMs(sql);
  await Promise.all(
    stores.map(async (store, client) => {
      for (let turn = 0; turn < requests; turn += 1) {
        const startedMs = performance.now();
        await request(store, client * requests + turn);
        all.push(performance.now() - startedMs);
      }
    }),
  );
  const at = (share) => Math.round(quantile(all, share));
  return {
    clients: stores.length,
    "p50 ms": at(0.5),
    "p95 ms": at(0.95),
    "max ms": at(1),
    "server CPU ms each": Number(
      (((await serverCpuMs(sql)) - cpuBeforeMs) / all.length).toFixed(1),
    ),
  };
}

/** Unlike latency, this does not depend on what else the machine is doing. Needs Linux. */
async function serverCpuMs(sql) {
  const { rows } = await sql("SELECT pid FROM pg_stat_activity WHERE usename = current_database()");
  const nanosecondsOf = ({ pid }) =>
    fs.readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0];
  return rows.reduce((sum, row) => sum + nanosecondsOf(row) / 1e6, 0);
}

/** The vector index is built once at the end, as is usual for a bulk load. */
async function fill({ url, sql }) {
  const owner = await openPostgresStore({ url, analyzer, timeoutMs: 600_000 });
  const index = "contextmesh.memories_by_meaning_384";
  const { rows } = await sql("SELECT pg_get_indexdef($1::regclass) AS definition", [index]);
  await sql(`DROP INDEX ${index}`);
  for (let start = 0; start < size; start += BATCH) {
    await publish(owner, start, Math.min(BATCH, size - start));
  }
  await sql(`SET maintenance_work_mem = '512MB'; ${rows[0].definition}`);
  await sql("VACUUM ANALYZE");
  await owner.close();
}

await withDatabase(async (database) => {
  await fill(database);
  const url = await database.memberOf("p");
  const stores = await Promise.all(
    Array.from({ length: clients }, () => openPostgresStore({ url, analyzer })),
  );
  const search = (hybrid) => async (store, index) => {
    const terms = queries[(index * 7) % queries.length];
    const embedding = hybrid ? embeddingOf(index) : undefined;
    const { corpus, similarities } = await store.search("p", { terms, limit: 30, embedding });
    assert.ok(corpus.size === size && similarities.size >= (hybrid ? 30 : 0));
  };
  await latencies(database, stores, search(true));
  console.table({
    "words, alone": await latencies(database, stores.slice(0, 1), search(false)),
    "words and vector, alone": await latencies(database, stores.slice(0, 1), search(true)),
    words: await latencies(database, stores, search(false)),
    "words and vector": await latencies(database, stores, search(true)),
    share: await latencies(database, stores, (store, index) => publish(store, size + index, 1)),
  });

  const written = memoriesFrom(size, clients * requests).map(({ id }) => id);
  const { corpus } = await stores[0].search("p", { terms: ["modul"], limit: 1 });
  assert.equal((await stores[0].get("p", written)).length, written.length);
  assert.equal(corpus.size, size + written.length);
  assert.equal(corpus.documentFrequency.get("modul"), corpus.size);
  const { rows } = await database.sql(
    "SELECT pg_size_pretty(pg_database_size(current_database()))",
  );
  console.log(
    `${size} memories, ${rows[0].pg_size_pretty}; all ${written.length} shares are stored and counted`,
  );
  console.log(`${os.availableParallelism()} cores, load average ${os.loadavg()[0].toFixed(1)}`);
  await Promise.all(stores.map((store) => store.close()));
});
