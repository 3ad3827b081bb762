/** Runs `work` after all that came before it, or as soon as `signal` fires. */
export type InTurn = <T>(work: () => T | Promise<T>, signal?: AbortSignal) => Promise<T>;

export function takeTurns(): InTurn {
  let queue = Promise.resolve();
  return (work, signal) => {
    const result = untilAborted(queue, signal).then(work);
    queue = Promise.allSettled([queue, result]).then(() => undefined);
    return result;
  };
}

function untilAborted(turn: Promise<void>, signal?: AbortSignal): Promise<void> {
  if (!signal) return turn;
  if (signal.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const go = (): void => {
      signal.removeEventListener("abort", go);
      resolve();
    };
    signal.addEventListener("abort", go);
    void turn.then(go);
  });
}
