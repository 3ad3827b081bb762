import { statSync } from "node:fs";
import path from "node:path";
import type { Ledger } from "@contextmesh/ledger";
import { Fault } from "../fault.js";
import { makeFolder } from "../host.js";
import { sqliteProblem } from "../memories/open-memory.js";
import type { Mesh } from "../mesh.js";

export const LEDGER_RESOURCE = "ledger";

/** This machine's ledger. It is opened afresh if its file was replaced, as recovery does. */
export async function ledgerOf(mesh: Mesh): Promise<Ledger> {
  const file = ledgerFile(mesh);
  const hold = () =>
    mesh.hold(LEDGER_RESOURCE, async () => ({ ...(await open(file)), inode: inodeOf(file) }));
  const holding = hold();
  const ledger = await holding;
  if (ledger.inode === inodeOf(file)) return ledger;
  if (mesh.held(LEDGER_RESOURCE) === holding) await mesh.release(LEDGER_RESOURCE);
  return hold();
}

/** A connection of the caller's own, to close, for one that must choose how long writes wait. */
export function connectLedger(mesh: Mesh, busyTimeoutMs: number): Promise<Ledger> {
  return open(ledgerFile(mesh), busyTimeoutMs);
}

export function ledgerFile(mesh: Mesh): string {
  return path.join(mesh.dataDir, "ledger.db");
}

async function open(file: string, busyTimeoutMs?: number): Promise<Ledger> {
  const problem = await sqliteProblem();
  if (problem) throw new Fault("SQLITE_DRIVER", problem);
  const { openLedger } = await import("@contextmesh/ledger");
  makeFolder(path.dirname(file));
  return openLedger({ path: file, busyTimeoutMs });
}

function inodeOf(file: string): bigint | undefined {
  return statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;
}
