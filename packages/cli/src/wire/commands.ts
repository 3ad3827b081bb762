import type { Mesh } from "@contextmesh/engine";
import type { Command } from "commander";

export function addWireCommands(program: Command, mesh: Mesh): void {
  program
    .command("run")
    .description("Run a command and print a shortened view of long output")
    .usage("-- <command> [args...]")
    .argument("<command>", "a program; no shell is involved")
    .argument("[args...]")
    .passThroughOptions()
    .addHelpText(
      "after",
      "\nExits as the command does, or with 124 after CONTEXTMESH_TIMEOUT seconds (default 1800)." +
        "\nLong output is shortened in a pipe or file too, so do not use it to produce data.",
    )
    .action(async (command: string, args: string[]) => {
      process.exitCode = await (await import("./run.js")).run(mesh, command, args);
    });
}
