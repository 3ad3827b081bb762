import { existsSync } from "node:fs";
import path from "node:path";
import { BenchError } from "../bench-error.js";
import type { Arm } from "../experiment/schema.js";
import type { Environment } from "./run-options.js";

/** A name with no folder and no placeholder, which only the search path can resolve. */
const BARE_NAME = /^[\w.+-]+$/;

/**
 * Refuses arms whose service or prefix is not installed, before other arms' sessions are paid for.
 * An arm with set-up commands or a search path of its own may yet supply the program.
 */
export function requirePrograms(arms: readonly Arm[], { PATH = "" }: Environment): void {
  // Windows adds an extension to the name.
  if (process.platform === "win32") return;
  const isInstalled = (program: string): boolean =>
    PATH.split(path.delimiter).some((folder) => existsSync(path.join(folder, program)));
  for (const { name, service, prefix, setup, env } of arms) {
    if (setup.length > 0 || env.PATH) continue;
    for (const [field, [program = ""] = []] of Object.entries({ service, prefix })) {
      if (!BARE_NAME.test(program) || isInstalled(program)) continue;
      const message = `arms.${name}.${field}: ${program} was not found. Install it, add it to PATH, or choose other arms with --arms.`;
      throw new BenchError("CANNOT_RUN", message);
    }
  }
}
