import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { daysBefore } from "../days.js";
import type { Mesh } from "../mesh.js";
import { loadSettings } from "../settings/load-settings.js";
import { INDEXES } from "./cache-paths.js";

/** Deletes each repository's index that has gone unchanged for `retention.trace_days`. */
export function pruneIndexes(mesh: Mesh): void {
  const parent = path.join(mesh.dataDir, ...INDEXES);
  if (!existsSync(parent)) return;
  const cutoffMs = daysBefore(mesh.now(), loadSettings(mesh).retention.trace_days).getTime();
  for (const name of readdirSync(parent)) {
    const folder = path.join(parent, name);
    const changedMs = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? cutoffMs;
    if (changedMs < cutoffMs) rmSync(folder, { recursive: true, force: true });
  }
}
