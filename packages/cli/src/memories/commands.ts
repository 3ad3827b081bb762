import type { Mesh } from "@contextmesh/engine";
import type { Command } from "commander";
import { collect } from "../flags.js";
import { withProgress } from "../interact.js";
import { count, report } from "../terminal.js";

export function addMemoryCommands(program: Command, mesh: Mesh): void {
  const engine = () => import("@contextmesh/engine/memories");
  program
    .command("remember <text>")
    .description("Store a memory for this project")
    .option("--kind <kind>", "decision, fact, bug, solution or unresolved", "decision")
    .option("--file <path>", "a file that it is about (repeatable)", collect)
    .option("--supersedes <id>", "the memory that it replaces")
    .option("--json", "print JSON")
    .action(async (text: string, flags) => {
      const { remember } = await engine();
      const stored = await remember(mesh, {
        ...flags,
        cwd: process.cwd(),
        text,
        files: flags.file,
      });
      report(stored, flags, ({ id }) => `Remembered as ${id}.`);
    });
  program
    .command("memory")
    .description("Inspect, erase, move and share this project's memories")
    .command("import <path>")
    .description("Read memories from JSON Lines")
    .option("--json", "print JSON")
    .action(async (source: string, flags) => {
      const { importMemories, projectAt } = await engine();
      const project = await projectAt(mesh, process.cwd());
      const imported = await withProgress("Importing", (onProgress) =>
        importMemories(mesh, project, { source, onProgress }),
      );
      report(imported, flags, ({ added }) => `Imported ${count(added, "memory", "memories")}.`);
    });
}
