import type { Mesh } from "@contextmesh/engine";
import { type HarvestReport, harvest } from "@contextmesh/engine/capture";
import { withProgress } from "../interact.js";
import { count, report, warn } from "../terminal.js";

export async function runHarvest(
  mesh: Mesh,
  paths: string[],
  flags: { json?: boolean },
): Promise<void> {
  const result = await withProgress("Reading sessions", (onProgress) =>
    harvest(mesh, { paths, onProgress }),
  );
  const nothingRead =
    result.failed.length > 0 && result.failed.length >= result.logs && result.sessions === 0;
  if (flags.json || !nothingRead) report(result, flags, describeHarvest);
  for (const { path, reason } of result.failed) warn(`Could not read ${path}: ${reason}`);
  // One bad file among a client's own is a warning, but a file that the user named is an error.
  if (paths.length > 0 && result.failed.length > 0) process.exitCode = 1;
}

export function describeHarvest(result: HarvestReport): string {
  const { logs, sessions, projects, memories, examples, skippedLines } = result;
  if (logs === 0) {
    return "Found no Claude Code or Codex history. If it is elsewhere, set CLAUDE_CONFIG_DIR or CODEX_HOME, or name its folder.";
  }
  const kinds = Object.entries(result.memoriesByKind)
    .sort(([, a], [, b]) => b - a)
    .map(([kind, amount]) => `${kind.replace("_", " ")} ${amount.toLocaleString("en-US")}`);
  const learned = `Learned ${count(memories, "memory", "memories")} from ${count(sessions, "session")} in ${count(projects, "project")}`;
  return [
    sessions === 0
      ? `Nothing new in ${count(logs, "log")}.`
      : `${learned}${memories ? ` (${kinds.join(", ")})` : ""}.`,
    ...examples.map(({ project, title }) => `  ${project}: ${title}`),
    ...(skippedLines > 0 ? [`Skipped ${count(skippedLines, "damaged or oversize line")}.`] : []),
  ].join("\n");
}
