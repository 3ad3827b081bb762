import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { codeOf } from "../../fault.js";
import type { Mesh } from "../../mesh.js";
import { advice, fault, ok, type Verdict } from "./finding.js";

/** More than a nearly full disk can tuck into a block that it has already given out. */
const PROBE_BYTES = 64 * 1024;

export function checkDataFolder({ dataDir }: Mesh): Verdict {
  const code = tryWriting(path.join(nearestExisting(dataDir), `.doctor-${process.pid}`));
  if (code === "ENOSPC" || code === "EDQUOT") {
    return fault(
      `The disk that holds ${dataDir} is full, so nothing is captured. Free some space.`,
    );
  }
  if (code) {
    const remedy = "Make it writable, or choose another with CONTEXTMESH_DATA_DIR.";
    return fault(`Cannot write in ${dataDir} (${code}). ${remedy}`);
  }
  if (!existsSync(dataDir)) return ok(`${dataDir} will be created when it is needed.`);
  const isShared = process.platform !== "win32" && (statSync(dataDir).mode & 0o077) !== 0;
  return isShared
    ? advice(`Other users can look into ${dataDir}. Make it yours alone with \`chmod 700\`.`)
    : ok(`${dataDir} is writable and private.`);
}

function nearestExisting(folder: string): string {
  const parent = path.dirname(folder);
  return existsSync(folder) || parent === folder ? folder : nearestExisting(parent);
}

function tryWriting(probe: string): string | undefined {
  try {
    writeFileSync(probe, Buffer.alloc(PROBE_BYTES), { mode: 0o600 });
    return undefined;
  } catch (error) {
    return codeOf(error) ?? "unknown error";
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}
