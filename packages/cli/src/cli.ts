#!/usr/bin/env node
import { homedir } from "node:os";
import { openMesh } from "@contextmesh/engine";
import { buildProgram } from "./program.js";
import { warn } from "./terminal.js";

// A reader that has seen enough, such as `head`, is not a fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

const mesh = openMesh({ env: process.env, homeDir: homedir() });
try {
  await buildProgram(mesh).parseAsync();
} catch (error) {
  warn(`contextmesh: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
} finally {
  await mesh.close();
}
