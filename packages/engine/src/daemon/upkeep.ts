import { logFault } from "../fault-log.js";
import type { Mesh } from "../mesh.js";
import type { OnProgress } from "../progress.js";

/** The daemon's background work, one job at a time. */
export interface Upkeep {
  /** Does what is due once requests have paused. Faults are logged. */
  schedule(mesh: Mesh): void;
  /** Captures and embeds now, and rejects on a fault. */
  catchUp(mesh: Mesh, onProgress: OnProgress): Promise<void>;
  isBusy(): boolean;
  close(): Promise<void>;
}

type Work = typeof import("./background-work.js");

/** Long enough for a client to write its last reply, which can follow the Stop hook. */
const CAPTURE_AFTER_MS = 400;
/** Chores can read a whole history, so they wait for a longer pause, and run at most hourly. */
const CHORES_AFTER_MS = 2 * 60 * 1000;
const CHORE_INTERVAL_MS = 60 * 60 * 1000;

export function startUpkeep(): Upkeep {
  const closing = new AbortController();
  const { signal } = closing;
  const watchers = new Set<OnProgress>();
  let queue = Promise.resolve();
  let queued = 0;
  let timers: NodeJS.Timeout[] = [];
  let choresDueAt = 0;

  function enqueue(mesh: Mesh, job: (work: Work) => Promise<void>): Promise<void> {
    queued++;
    const done = queue
      .then(async () => (signal.aborted ? undefined : job(await import("./background-work.js"))))
      .finally(() => queued--);
    queue = done.catch((error) =>
      signal.aborted ? undefined : logFault(mesh, "background", error),
    );
    return done;
  }

  const tellWatchers: OnProgress = (done, total) => {
    for (const watcher of watchers) watcher(done, total);
  };
  const follow = (mesh: Mesh) =>
    enqueue(mesh, (work) => work.followCapture(mesh, signal, tellWatchers));

  function chores(mesh: Mesh): void {
    if (Date.now() < choresDueAt) return;
    choresDueAt = Date.now() + CHORE_INTERVAL_MS;
    void enqueue(mesh, (work) => work.doChores(mesh));
  }

  return {
    schedule(mesh) {
      timers.forEach(clearTimeout);
      timers = [
        // One job waiting behind the running one covers any number of requests.
        setTimeout(() => queued < 2 && void follow(mesh), CAPTURE_AFTER_MS),
        setTimeout(chores, CHORES_AFTER_MS, mesh),
      ];
    },
    catchUp(mesh, onProgress) {
      watchers.add(onProgress);
      return follow(mesh).finally(() => watchers.delete(onProgress));
    },
    isBusy: () => queued > 0,
    close() {
      timers.forEach(clearTimeout);
      closing.abort();
      return queue;
    },
  };
}
