import path from "node:path";
import { BenchError } from "../bench-error.js";
import { fill } from "../experiment/placeholders.js";
import type { Lab } from "./open-lab.js";
import { type ClientRun, runClient } from "./run-client.js";
import type { Trial } from "./schedule.js";
import { type Stage, stageTrial } from "./stage-trial.js";
import { type ProcessOptions, startProcess } from "./start-process.js";
import { type Service, startService } from "./start-service.js";

/** All that one session left behind. */
export interface Session extends Stage, ClientRun {
  readonly verified?: boolean;
  readonly usedService?: boolean;
  /** The run was stopped before the session and its verify command were through. */
  readonly interrupted: boolean;
}

/** Set-up and verify commands may install packages or run a test suite. */
const COMMAND_TIMEOUT_MS = 900_000;

/** Sets a trial up, runs its client, verifies the result, and leaves no process behind. */
export async function runSession(lab: Lab, trial: Trial, budgetUsd?: number): Promise<Session> {
  const { signal } = lab.options;
  const stage = stageTrial(lab, trial);
  const { task, arm, cwd, folder } = stage;
  const forTask = {
    cwd,
    env: { ...lab.env, ...stage.isolation },
    stdout: path.join(folder, "commands.log"),
    timeoutMs: COMMAND_TIMEOUT_MS,
    signal,
  };
  const forArm = { ...forTask, env: { ...forTask.env, ...arm.env } };

  let service: Service | undefined;
  try {
    await setUp(task.setup, forTask);
    await setUp(arm.setup, forArm);
    if (arm.service) {
      const stdout = path.join(folder, "service.log");
      service = await startService(arm.service, { cwd, env: forTask.env, stdout, signal });
    }
    const served = service ? { ...stage, arm: fill(arm, { service: service.url }) } : stage;
    const run = await runClient(lab, served, budgetUsd);

    const verify = run.problem || trial.warmUp || signal?.aborted ? undefined : task.verify;
    const verified = verify && (await startProcess(verify, forTask).ended) === undefined;
    const interrupted = signal?.aborted ?? false;
    return { ...served, ...run, verified, usedService: service?.wasUsed, interrupted };
  } finally {
    await service?.close();
    for (const command of arm.teardown) {
      await startProcess(command, { ...forArm, signal: undefined }).ended;
    }
  }
}

async function setUp(commands: readonly string[][], options: ProcessOptions): Promise<void> {
  for (const command of commands) {
    const problem = await startProcess(command, options).ended;
    if (!problem) continue;
    const message = `The set-up command "${command.join(" ")}" ${problem}. See ${options.stdout}.`;
    throw new BenchError("CANNOT_RUN", message);
  }
}
