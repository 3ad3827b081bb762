import type { Mesh } from "@contextmesh/engine";
import type { Command } from "commander";

export function addCaptureCommands(program: Command, mesh: Mesh): void {
  program
    .command("harvest")
    .description("Capture memories from past sessions")
    .argument("[transcript...]", "logs, or folders of them (default: both clients' history)")
    .option("--json", "print JSON")
    .action(async (paths, flags) => (await import("./harvest.js")).runHarvest(mesh, paths, flags));
}
