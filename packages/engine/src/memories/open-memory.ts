import { statSync } from "node:fs";
import path from "node:path";
import type { SqliteStore } from "@contextmesh/memory/sqlite";
import { makeFolder } from "../host.js";
import type { Mesh } from "../mesh.js";

export const MEMORY_RESOURCE = "memory";

interface HeldStore {
  readonly store: SqliteStore;
  readonly inode: bigint | undefined;
  close(): Promise<void>;
}

/** This machine's memory. It is opened afresh if its file was replaced, as recovery does. */
export async function memoryOf(mesh: Mesh): Promise<SqliteStore> {
  const file = memoryFile(mesh);
  const hold = () => mesh.hold(MEMORY_RESOURCE, () => open(file));
  const holding = hold();
  const { store, inode } = await holding;
  if (inode === inodeOf(file)) return store;
  if (mesh.held(MEMORY_RESOURCE) === holding) await mesh.release(MEMORY_RESOURCE);
  return (await hold()).store;
}

export function memoryFile(mesh: Mesh): string {
  return path.join(mesh.dataDir, "memory.db");
}

/** Why SQLite cannot be used under this Node, with the remedy. Ask before opening a database. */
export async function sqliteProblem(): Promise<string | undefined> {
  return (await import("@contextmesh/memory/sqlite")).sqliteDriverProblem();
}

async function open(file: string): Promise<HeldStore> {
  const [{ openSqliteStore }, { analyzer }] = await Promise.all([
    import("@contextmesh/memory/sqlite"),
    import("@contextmesh/gating"),
  ]);
  makeFolder(path.dirname(file));
  const store = await openSqliteStore({ path: file, analyzer });
  return { store, inode: inodeOf(file), close: () => store.close() };
}

function inodeOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}
