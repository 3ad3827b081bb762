import type { Mesh } from "@contextmesh/engine";
import { type Command, Option } from "commander";
import { positiveInteger } from "../flags.js";

const GROUPINGS = ["day", "month", "project", "branch", "model", "session"];

export function addBillCommands(program: Command, mesh: Mesh): void {
  const reports = () => import("./reports.js");

  program
    .command("stats")
    .description("Show what your agents cost, where it went and why the cache missed")
    .option("--session <id>", "one session, by its id or the start of it")
    .addOption(new Option("--by <grouping>", "what a row is; a day by default").choices(GROUPINGS))
    .option("--since <date>", "from this local day or month, as in 2026-12-01 or 2026-12")
    .option("--until <date>", "to the end of this day or month")
    .option("--proxy", "only the calls that the proxy saw, by session")
    .addOption(new Option("--csv", "print the rows as CSV").conflicts("json"))
    .option("--json", "print JSON")
    .action(async (flags) => (await reports()).showStats(mesh, flags));

  program
    .command("turns")
    .description("Show a session's cost and cache misses, turn by turn")
    .requiredOption("--session <id>", "its id or the start of it (see: stats --by session)")
    .option("--limit <n>", "only the last n turns", positiveInteger)
    .option("--json", "print JSON")
    .action(async (flags) => (await reports()).showTurns(mesh, flags));

  program
    .command("receipts")
    .description("Show what ContextMesh sent, whether it arrived and what it cost")
    .option("--session <id>", "one session, by its id or the start of it")
    .option("--limit <n>", "only the last n (default: 20, or all with --json)", positiveInteger)
    .option("--json", "print JSON")
    .action(async (flags) => (await reports()).showReceipts(mesh, flags));

  program
    .command("statusline")
    .description("Print session cost and cache state for Claude Code's status line")
    .option("--json", "print JSON")
    .action(async (flags) => (await import("./statusline.js")).showStatusLine(mesh, flags));
}
