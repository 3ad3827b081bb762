import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { Mesh } from "../mesh.js";
import { memoryFile } from "./open-memory.js";

/** The backups that migration has left beside the store, and the originals that recovery has. */
export function copiesOfMemory(mesh: Mesh): string[] {
  return filesIn(mesh.dataDir).filter((file) => file.startsWith(`${memoryFile(mesh)}.`));
}

/** The blocks of pinned memories that `contextmesh prefix` has frozen. */
export function prefixSnapshots(mesh: Mesh): string[] {
  return filesIn(path.join(mesh.dataDir, "prefix"));
}

function filesIn(folder: string): string[] {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map(({ name }) => path.join(folder, name));
}
