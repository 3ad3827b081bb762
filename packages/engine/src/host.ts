import { mkdirSync } from "node:fs";
import path from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that the engine knows of the machine it runs on. */
export interface Host {
  readonly env: Environment;
  readonly homeDir: string;
  /** Defaults to `CONTEXTMESH_DATA_DIR`, or else `~/.contextmesh`. */
  readonly dataDir?: string;
  readonly now?: () => Date;
}

export function dataDirOf({ env, homeDir, dataDir }: Host): string {
  const chosen = dataDir || env.CONTEXTMESH_DATA_DIR || "~/.contextmesh";
  return path.resolve(chosen.replace(/^~(?=$|[\\/])/, () => homeDir));
}

/** The path of a file in the data folder, after creating its parents for the owner alone. */
export function dataFile(host: Host, ...segments: string[]): string {
  const file = path.join(dataDirOf(host), ...segments);
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  return file;
}

/** Whether an on/off variable such as `CONTEXTMESH_DISABLE` is on. */
export function isOn(value: string | undefined): boolean {
  return /^(1|true|yes|on)$/i.test(value?.trim() ?? "");
}
