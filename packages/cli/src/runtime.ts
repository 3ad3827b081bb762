import path from "node:path";
import type { Runtime } from "@contextmesh/engine/relay";
import { VERSION } from "./version.js";

/** This program, given the folder that it was built into. */
export function runtimeIn(distDir: string): Runtime {
  return { version: VERSION, daemonScript: path.join(distDir, "daemon.js") };
}
