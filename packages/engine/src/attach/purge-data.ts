import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { dataDirOf } from "../host.js";
import type { Mesh } from "../mesh.js";

/** What ContextMesh writes, by the folder that it is in. */
const OUR_NAMES: Readonly<Record<string, RegExp>> = {
  cache: /^(anchors|repomap|sessions|warned|team-outage\.json|vectors-\d+\.db.*)$/,
  embeddings: /^(models|runtime|partial-.*)$/,
  outputs: /^\d{4}-\d\d-\d\d(-[0-9a-f]{10}\.txt|\.tally)$/,
  pending: /^[0-9a-f]{24}\.json/,
  prefix: /^[0-9a-f]{16}\.md/,
  ".": /^((memory|ledger)\.db.*|daemon\.(lock.*|sock)|faults\.log(\.old)?|notes-paused(\.unread)?|dashboard\.html)$/,
};

/**
 * Deletes the data, and returns the names left in its folder. `~/.contextmesh` is ours and goes
 * whole. Any other folder may hold other things, so it loses only the names that we write.
 */
export async function purgeData(mesh: Mesh): Promise<string[]> {
  await mesh.close();
  const { dataDir, homeDir } = mesh;
  if (!existsSync(dataDir)) return [];
  if (dataDir === dataDirOf({ env: {}, homeDir }) && isFolder(dataDir)) remove(dataDir);
  for (const [name, ours] of Object.entries(OUR_NAMES)) {
    const folder = path.join(dataDir, name);
    const found = namesIn(folder).filter((entry) => ours.test(entry));
    for (const entry of found) remove(path.join(folder, entry));
    removeIfEmpty(folder);
  }
  return namesIn(dataDir);
}

export function removeIfEmpty(folder: string): void {
  if (isFolder(folder) && namesIn(folder).length === 0) rmdirSync(folder);
}

/** Not through a symbolic link. */
function isFolder(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function namesIn(folder: string): string[] {
  return existsSync(`${folder}/`) ? readdirSync(folder).sort() : [];
}

function remove(target: string): void {
  rmSync(target, { recursive: true, force: true, maxRetries: 3 });
}
