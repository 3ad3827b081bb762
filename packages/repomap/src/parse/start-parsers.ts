import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type Digested, digestSource, type Source } from "./digest-source.js";

export interface Parsers {
  digest(source: Source): Promise<Digested>;
  close(): Promise<void>;
}

/** Less is parsed on this thread, sooner than another could start. */
const MIN_THREADED_BYTES = 400_000;
/** Each thread warms up by itself, which costs about what parsing a fifth of this does. */
const BYTES_PER_THREAD = 6_000_000;
/** Each holds its own parser and heap, about 70 MiB. */
const MAX_THREADS = 3;
const YOUNG_HEAP_MIB = 48;

/**
 * Digests sources on worker threads, which start only as `expectedBytes` and the load call for
 * them. Where a thread cannot run, as in some bundles, the work is done on this one.
 */
export function startParsers(expectedBytes: number): Parsers {
  const wanted =
    expectedBytes < MIN_THREADED_BYTES ? 0 : Math.ceil(expectedBytes / BYTES_PER_THREAD);
  const limit = Math.min(wanted, MAX_THREADS, availableParallelism());
  const threads: Thread[] = [];
  return {
    async digest(source) {
      if (threads.length < limit && threads.every((thread) => thread.load() > 0)) {
        threads.push(startThread());
      }
      const [idlest] = threads.toSorted((a, b) => a.load() - b.load());
      return (await idlest?.digest(source)) ?? digestSource(source);
    },
    async close() {
      await Promise.all(threads.map((thread) => thread.close()));
    },
  };
}

interface Thread {
  /** Resolves to undefined if the thread has failed. */
  digest(source: Source): Promise<Digested | undefined>;
  load(): number;
  close(): Promise<unknown>;
}

function startThread(): Thread {
  const waiting = new Map<number, (digested?: Digested) => void>();
  let nextId = 0;
  let failed = false;
  const worker = new Worker(new URL("./parse-worker.js", import.meta.url), {
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB },
  });
  worker.on("message", ({ id, digested }: { id: number; digested: Digested }) => {
    waiting.get(id)?.(digested);
    waiting.delete(id);
  });
  worker.on("error", () => {
    failed = true;
    for (const resolve of waiting.values()) resolve();
  });
  return {
    digest: (source) =>
      new Promise((resolve) => {
        if (failed) return resolve(undefined);
        waiting.set(nextId, resolve);
        worker.postMessage({ id: nextId++, source });
      }),
    load: () => (failed ? Number.MAX_SAFE_INTEGER : waiting.size),
    close: () => worker.terminate(),
  };
}
