import type { Stats } from "node:fs";

/** A second write within one tick of the file system's clock leaves the times as they were. */
const FINE_TICK_MS = 30;
const COARSE_TICK_MS = 2000;

export function stampOf({ size, mtimeMs, ctimeMs }: Stats): string {
  return `${size}:${Math.round(mtimeMs)}:${Math.round(ctimeMs)}`;
}

/** The stamp to remember a file by, or none if it was written too recently to tell. */
export function trustedStamp(stats: Stats): string {
  const tickMs = stats.ctimeMs % 1000 === 0 ? COARSE_TICK_MS : FINE_TICK_MS;
  return Math.abs(Date.now() - stats.ctimeMs) > tickMs ? stampOf(stats) : "";
}
