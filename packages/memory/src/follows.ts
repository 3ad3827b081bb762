import type { Capture, CaptureStep } from "./store.js";

/** Whether `step` starts where the `saved` capture stands, so that appending it skips nothing. */
export function follows(step: CaptureStep, saved: Capture | undefined): boolean {
  const { previousCursor, previousState = saved?.state } = step;
  return previousCursor === saved?.cursor && previousState === saved?.state;
}
