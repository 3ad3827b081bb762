const TURN_MS = 15;

/**
 * Returns a function to await inside a long loop, so that the process still answers and can stop.
 * It does without `performance`, whose first use costs a short run several milliseconds.
 */
export function pacer(): () => Promise<void> | undefined {
  let turnBeganAt = Date.now();
  return () => {
    if (Math.abs(Date.now() - turnBeganAt) < TURN_MS) return undefined;
    return new Promise((resolve) => setImmediate(resolve)).then(() => {
      turnBeganAt = Date.now();
    });
  };
}
