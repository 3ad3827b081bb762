import type { Command } from "commander";

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("Run the real pipeline on example sessions, in a temporary folder")
    .option("--keep <folder>", "work in this new folder, and leave it to look at")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./demo.js")).demo(flags));
}
