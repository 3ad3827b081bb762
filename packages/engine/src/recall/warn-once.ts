import { statSync, writeFileSync } from "node:fs";
import { codeOf, Fault } from "../fault.js";
import { dataFile } from "../host.js";
import type { Mesh } from "../mesh.js";

const QUIET_MS = 24 * 60 * 60 * 1000;
/** These pass by themselves, so they are logged and never shown. */
const PASSING = /BUSY|LOCKED/;

/** A line for the user about a fault, unless they were told of its kind within a day. */
export function warnOnce(mesh: Mesh, error: unknown): string | undefined {
  const code = codeOf(error) ?? "FAILED";
  if (PASSING.test(code)) return undefined;
  try {
    const marker = dataFile(mesh, "cache", "warned", code.replace(/\W/g, "_"));
    const warnedAtMs = statSync(marker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - warnedAtMs < QUIET_MS) return undefined;
    writeFileSync(marker, code, { mode: 0o600 });
  } catch {
    // With nowhere to note the warning, it would be repeated on every prompt.
    return undefined;
  }
  const cause = error instanceof Fault ? error.message : "Run `contextmesh doctor` for the cause.";
  return `ContextMesh could not recall anything. ${cause}`;
}
