import { logFault } from "../fault-log.js";
import type { Mesh } from "../mesh.js";
import type { OnProgress } from "../progress.js";

/** The daemon's background work, one round at a time. */
export interface Upkeep {
  /** Runs a round once requests have paused. Faults are logged. */
  schedule(mesh: Mesh): void;
  /** Runs a round now, and rejects on a fault. */
  catchUp(mesh: Mesh, onProgress: OnProgress): Promise<void>;
  isBusy(): boolean;
  close(): Promise<void>;
}

/** Long enough for a client to write its last reply, which can follow the Stop hook. */
const QUIET_MS = 400;
const CHORE_INTERVAL_MS = 60 * 60 * 1000;

export function startUpkeep(): Upkeep {
  const closing = new AbortController();
  const watchers = new Set<OnProgress>();
  let rounds = Promise.resolve();
  let waiting = 0;
  let timer: NodeJS.Timeout | undefined;
  let choresDueAt = 0;

  async function round(mesh: Mesh): Promise<void> {
    if (closing.signal.aborted) return;
    const { followCapture, doChores } = await import("./background-work.js");
    await followCapture(mesh, closing.signal, (done, total) => {
      for (const watcher of watchers) watcher(done, total);
    });
    if (closing.signal.aborted || Date.now() < choresDueAt) return;
    choresDueAt = Date.now() + CHORE_INTERVAL_MS;
    await doChores(mesh);
  }

  function enqueue(mesh: Mesh): Promise<void> {
    waiting++;
    const done = rounds.then(() => round(mesh)).finally(() => waiting--);
    rounds = done.catch((error) => logFault(mesh, "background", error));
    return done;
  }

  return {
    schedule(mesh) {
      clearTimeout(timer);
      // One round waiting behind the running one covers any number of requests.
      timer = setTimeout(() => waiting < 2 && void enqueue(mesh), QUIET_MS);
    },
    catchUp(mesh, onProgress) {
      watchers.add(onProgress);
      return enqueue(mesh).finally(() => watchers.delete(onProgress));
    },
    isBusy: () => waiting > 0,
    close() {
      clearTimeout(timer);
      closing.abort();
      return rounds;
    },
  };
}
