import { loadSettings, type Mesh } from "@contextmesh/engine";
import { warn } from "../terminal.js";
import { showOutput } from "./show-output.js";
import { supervise } from "./supervise.js";

/** Resolves to the exit code. */
export async function run(mesh: Mesh, command: string, args: readonly string[]): Promise<number> {
  const timeoutSeconds = loadSettings(mesh).output.timeout_seconds;
  const display = showOutput(mesh);
  const { exitCode, problem } = await supervise(command, args, {
    timeoutSeconds,
    onOutput: display.add,
  });
  await display.end(exitCode);
  if (problem) warn(`contextmesh: ${problem}`);
  return exitCode;
}
