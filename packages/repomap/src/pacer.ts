import { setImmediate } from "node:timers/promises";

const TURN_MS = 15;

/** Returns a function to await inside a long loop, so that the process still answers and can stop. */
export function pacer(): () => Promise<void> | undefined {
  let turnEndsAt = performance.now() + TURN_MS;
  return () => {
    if (performance.now() < turnEndsAt) return undefined;
    return setImmediate().then(() => {
      turnEndsAt = performance.now() + TURN_MS;
    });
  };
}
