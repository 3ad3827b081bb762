import type { Mesh } from "@contextmesh/engine";
import { type Command, InvalidArgumentError } from "commander";
import { collect, positiveInteger } from "../flags.js";

type Actions = typeof import("./actions.js");

const KINDS = ["decision", "fact", "bug", "solution", "unresolved", "task_summary"];
const JSON_FLAG = ["--json", "print JSON"] as const;
const KIND_FLAG = ["--kind <kind>", "only this kind (repeatable)", collectKind] as const;
const TEAM_FLAG = ["--team", "look at what the team has shared"] as const;
const ID = ["<id>", "a memory's id, or its first four or more characters"] as const;

export function addMemoryCommands(program: Command, mesh: Mesh): void {
  const run =
    (name: keyof Actions) =>
    async (...args: unknown[]): Promise<void> => {
      const action = (await import("./actions.js"))[name] as (...all: unknown[]) => Promise<void>;
      await action(mesh, ...args);
    };

  program
    .command("remember")
    .description("Store a memory for this project")
    .argument("<text>", "a statement that stands alone, such as a decision and its reason")
    .option("--kind <kind>", "decision, fact, bug, solution or unresolved", "decision")
    .option("--file <path>", "a file that it is about (repeatable)", collect)
    .option("--supersedes <id>", "the memory that it replaces")
    .option(...JSON_FLAG)
    .action(run("remember"));

  const memory = program
    .command("memory")
    .description("Inspect, erase, move and share this project's memories");
  const command = (name: keyof Actions, description: string): Command =>
    memory
      .command(name)
      .description(description)
      .option(...JSON_FLAG)
      .action(run(name));

  command("list", "List memories, newest first")
    .option(...KIND_FLAG)
    .option("--pinned", "only pinned memories")
    .option(...TEAM_FLAG)
    .option("--limit <n>", "how many to show (default: 50, or all with --json)", positiveInteger);
  command("search", "Find memories by their words, without the gate")
    .argument("<words...>")
    .option(...TEAM_FLAG)
    .option("--limit <n>", "how many to show", positiveInteger, 20);
  command("show", "Show one memory in full, with its links").argument(...ID);
  command("forget", "Erase memories for good")
    .argument("<ids...>", "their ids, or the first four or more characters of each")
    .option("-y, --yes", "do not ask first");
  command("pin", "Pin a memory for `contextmesh prefix`").argument(...ID);
  command("unpin", "Take a memory's pin off").argument(...ID);
  command("demote", "Mark a memory as unhelpful")
    .argument(...ID)
    .option("--undo", "take the mark off");
  command("share", "Publish a memory to your team").argument(...ID);
  command("unshare", "Withdraw a memory that you shared").argument(...ID);
  command("export", "Print the memories as JSON Lines, or write them as Markdown")
    .option("--markdown <folder>", "write one file for each memory into this folder")
    .option(...KIND_FLAG);
  command("import", "Add memories from a file or folder, all or nothing").argument(
    "<path>",
    "JSON Lines, Markdown, or a Claude Code auto-memory folder",
  );
  command("relink", "Bring the memories of a moved folder to this one")
    .argument("[old-folder]", "where it was; leave out to list the folders that are gone")
    .option("-y, --yes", "merge the two even if the old folder still exists");
}

function collectKind(value: string, earlier?: readonly string[]): string[] {
  if (KINDS.includes(value.toLowerCase())) return collect(value.toLowerCase(), earlier);
  throw new InvalidArgumentError(`It must be one of ${KINDS.join(", ")}.`);
}
