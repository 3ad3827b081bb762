import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { HeadlessOutcome } from "@contextmesh/hooks";
import { type Lab, removeFolder } from "./open-lab.js";
import { type HookRun, readHookRuns, recordHooks } from "./record-hooks.js";
import type { Stage } from "./stage-trial.js";
import { startProcess } from "./start-process.js";
import { RECALL_INSTRUCTION } from "./wording.js";

export interface ClientRun {
  readonly outcome: HeadlessOutcome;
  /** What went wrong with the client's process. */
  readonly problem?: string;
  readonly seconds: number;
  readonly hookRuns: readonly HookRun[];
  /** The client's logs, moved here so that they do not count as the user's own history. */
  readonly logFolder: string;
}

export async function runClient(lab: Lab, stage: Stage, budgetUsd?: number): Promise<ClientRun> {
  const { client, options, scratch } = lab;
  const { task, arm, cwd } = stage;
  const kept = (name: string): string => path.resolve(stage.folder, name);
  const toolEnv = { ...stage.isolation, ...arm.env };
  // Codex gives an MCP server only the variables that are listed for it.
  const mcpServers = Object.entries(arm.mcp).map(([name, { command, env }]) => [
    name,
    { command, env: { ...toolEnv, ...env } },
  ]);
  const launch = client.plan({
    prompt: stage.prompt,
    cwd,
    stateDir: path.join(scratch, "client"),
    homeDir: lab.homeDir,
    env: { ...lab.env, ...toolEnv },
    model: stage.trial.model,
    effort: options.effort,
    writes: task.writes,
    tools: task.tools,
    maxTurns: task.max_turns,
    maxCostUsd: budgetUsd,
    systemText: [RECALL_INSTRUCTION, arm.system_text].filter(Boolean).join("\n\n"),
    hooks: recordHooks(arm.hooks, scratch, kept("hooks.ndjson")),
    mcpServers: Object.fromEntries(mcpServers),
    settings: arm.settings[options.client] ?? {},
    clientMemory: arm.client_memory,
    scriptedUrl: lab.model?.url,
  });
  for (const [file, text] of Object.entries(launch.files)) {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  removeFolder(launch.logFolder);
  lab.model?.play([...arm.offline, ...(task.offline ?? [{ text: task.signals.join(", ") }])]);

  const startedMs = performance.now();
  const problem = await startProcess([...(arm.prefix ?? []), client.command, ...launch.args], {
    cwd,
    env: launch.env,
    stdout: kept("stdout.jsonl"),
    stderr: kept("stderr.log"),
    timeoutMs: task.timeout_seconds * 1000,
    signal: options.signal,
  }).ended;
  const seconds = Math.round(performance.now() - startedMs) / 1000;

  if (existsSync(launch.logFolder)) cpSync(launch.logFolder, kept("logs"), { recursive: true });
  removeFolder(launch.logFolder);
  return {
    outcome: client.parse(readFileSync(kept("stdout.jsonl"), "utf8")),
    problem,
    seconds,
    hookRuns: readHookRuns(kept("hooks.ndjson")),
    logFolder: kept("logs"),
  };
}
