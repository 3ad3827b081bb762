import { existsSync, readdirSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { logFault } from "../fault-log.js";
import type { Mesh } from "../mesh.js";
import { type Marker, readMarkers, retireIfSilent, saveMarker } from "./markers.js";
import { isStoreFault } from "./store-fault.js";

/** A log this far behind goes last, so that it cannot use up a deadline that others could meet. */
const BACKLOG_BYTES = 2 * 1024 * 1024;

/**
 * Captures what marked logs have gained, oldest first. When none has grown it opens no store.
 * Any number of processes may call it at once. Past `deadlineAt` (milliseconds since the epoch)
 * it stops after the batch in hand, and the next call goes on from there.
 */
export async function ingestPending(
  mesh: Mesh,
  { deadlineAt = Number.POSITIVE_INFINITY }: { deadlineAt?: number } = {},
): Promise<void> {
  const grown = readMarkers(mesh).flatMap((marker) => {
    const stats = statOf(marker.logPath);
    const { sizeBytes = 0, modifiedMs } = marker.captured ?? {};
    if (stats && (stats.size !== sizeBytes || stats.mtimeMs !== modifiedMs)) {
      return { marker, stats, late: Number(stats.size - sizeBytes > BACKLOG_BYTES) };
    }
    retireIfSilent(mesh, marker);
    return [];
  });
  grown.sort((a, b) => a.late - b.late || a.stats.mtimeMs - b.stats.mtimeMs);

  for (const { marker, stats } of grown) {
    if (!(await ingest(mesh, marker, deadlineAt))) return;
    saveMarker(mesh, { ...marker, captured: { sizeBytes: stats.size, modifiedMs: stats.mtimeMs } });
  }
}

/** Resolves to false if the deadline came first. */
async function ingest(mesh: Mesh, marker: Marker, deadlineAt: number): Promise<boolean> {
  const { captureLog } = await import("./capture-log.js");
  for (const logPath of [marker.logPath, ...activeSubagentLogs(marker)]) {
    if (Date.now() >= deadlineAt) return false;
    try {
      if (!(await captureLog(mesh, logPath, { cwd: marker.cwd, deadlineAt })).done) return false;
    } catch (error) {
      if (isStoreFault(error)) throw error;
      logFault(mesh, "capture", error);
    }
  }
  return true;
}

function activeSubagentLogs({ logPath, captured }: Marker): string[] {
  const folder = path.join(logPath.replace(/\.jsonl$/, ""), "subagents");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => path.join(folder, name))
    .filter((file) => (statOf(file)?.mtimeMs ?? 0) >= (captured?.modifiedMs ?? 0));
}

/** Anything but a plain file is left alone: reading a pipe would never end. */
function statOf(file: string): Stats | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}
