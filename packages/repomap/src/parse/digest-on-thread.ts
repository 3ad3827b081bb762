import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Digested, Source } from "./digest-source.js";

/** Each thread warms up by itself, which costs about what parsing a fifth of this does. */
const BYTES_PER_THREAD = 6_000_000;
/** Each holds its own parser and heap, about 70 MiB. */
const MAX_THREADS = 3;
const YOUNG_HEAP_MIB = 48;
/** Long enough to span a run of edits. WebAssembly gives memory back only when its thread ends. */
const IDLE_MS = 30_000;

interface Thread {
  /** Resolves to undefined if the thread has failed. */
  digest(source: Source): Promise<Digested | undefined>;
  load(): number;
}

/** Shared by every index in the process. An idle thread does not keep the process alive. */
const threads = new Set<Thread>();
let onThisThread: Promise<typeof import("./digest-source.js")> | undefined;

/**
 * Digests a source on a worker thread, since even a small file can hold a parser for seconds. More
 * threads start as `batchBytes` calls for them. Where none can run, as in some bundles, the work is
 * done on this one.
 */
export async function digestOnThread(source: Source, batchBytes: number): Promise<Digested> {
  const wanted = Math.max(1, Math.ceil(batchBytes / BYTES_PER_THREAD));
  const limit = Math.min(wanted, MAX_THREADS, availableParallelism());
  if (threads.size < limit && [...threads].every((thread) => thread.load() > 0)) startThread();
  const [idlest] = [...threads].sort((a, b) => a.load() - b.load());
  const digested = await idlest?.digest(source);
  if (digested) return digested;
  onThisThread ??= import("./digest-source.js");
  return (await onThisThread).digestSource(source);
}

function startThread(): void {
  const waiting = new Map<number, (digested?: Digested) => void>();
  let nextId = 0;
  let worker = tryWorker();
  const thread: Thread = {
    digest: (source) =>
      new Promise((resolve) => {
        if (!worker) return resolve(undefined);
        waiting.set(nextId, resolve);
        worker.ref();
        worker.postMessage({ id: nextId++, source });
      }),
    load: () => (worker ? waiting.size : Number.MAX_SAFE_INTEGER),
  };
  // A failed thread keeps its place until then too, so that it is not started again for each file.
  const retirement = setTimeout(() => {
    if (waiting.size > 0) return void retirement.refresh();
    threads.delete(thread);
    void worker?.terminate();
  }, IDLE_MS).unref();

  worker?.on("message", ({ id, digested }: { id: number; digested: Digested }) => {
    waiting.get(id)?.(digested);
    waiting.delete(id);
    retirement.refresh();
    if (waiting.size === 0) worker?.unref();
  });
  const fail = (): void => {
    worker = undefined;
    for (const resolve of waiting.values()) resolve();
    waiting.clear();
  };
  worker?.on("error", fail).on("exit", fail);
  threads.add(thread);
}

function tryWorker(): Worker | undefined {
  try {
    return new Worker(new URL("./parse-worker.js", import.meta.url), {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB },
    });
  } catch {
    return undefined;
  }
}
