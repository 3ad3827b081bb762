import { setTimeout as sleep } from "node:timers/promises";
import { BenchError } from "../bench-error.js";
import type { Experiment } from "../experiment/schema.js";
import { measureSession } from "../measure/measure-session.js";
import type { Row } from "../results/row.js";
import { sum } from "../statistics/paired-difference.js";
import { type Lab, openLab } from "./open-lab.js";
import { pendingTrials } from "./pending-trials.js";
import { requirePrograms } from "./require-programs.js";
import { appendRun, pin, readRuns } from "./run-folder.js";
import type { RunOptions } from "./run-options.js";
import { runSession } from "./run-session.js";
import { PROMPT_VERSION } from "./wording.js";

export interface RunResult {
  /** After any but "finished", running again with the same `out` resumes. */
  readonly status: "finished" | "interrupted" | "max-cost" | "rate-limited";
  /** These two cover all of `out`, earlier runs included. Unpriced sessions add no cost. */
  readonly rows: readonly Row[];
  readonly spentUsd: number;
}

/** Each pause is twice the last, so by default a run waits about an hour before it gives up. */
const MOST_PAUSES = 6;

/** Runs the pending sessions one at a time, and appends each to `results.ndjson` as it ends. */
export async function runExperiment(
  experiment: Experiment,
  options: RunOptions,
): Promise<RunResult> {
  const pending = new Set(pendingTrials(experiment, options).map(({ arm }) => arm));
  requirePrograms(
    experiment.arms.filter(({ name }) => pending.has(name)),
    options.env,
  );
  const lab = await openLab(experiment, options);
  try {
    pin(options.out, conditionsOf(lab));
    const status = await runTrials(lab).catch((error) => {
      if (options.signal?.aborted) return "interrupted" as const;
      throw error;
    });
    return { status, rows: readRuns(options.out).measured, spentUsd: spentIn(options.out) };
  } finally {
    await lab.close();
  }
}

async function runTrials(lab: Lab): Promise<RunResult["status"]> {
  const { experiment, options } = lab;
  const { out, maxCostUsd, signal, onEvent } = options;
  let queue = pendingTrials(experiment, options);
  let spentUsd = spentIn(out);
  let [done, pauses] = [0, 0];

  for (let trial = queue.shift(); trial; trial = queue.shift()) {
    signal?.throwIfAborted();
    const budgetUsd = maxCostUsd === undefined ? undefined : maxCostUsd - spentUsd;
    if (budgetUsd !== undefined && budgetUsd <= 0) return "max-cost";
    onEvent?.({ type: "start", trial, done, total: done + 1 + queue.length, spentUsd });

    const session = await runSession(lab, trial, budgetUsd);
    const row = await measureSession(lab, session);
    const { status } = session.outcome;
    spentUsd += row.costUsd ?? 0;
    // None of these is the arm's doing, so the trial stays to be run again.
    const isOverBudget = status === "over-budget" && budgetUsd !== undefined;
    const isCutShort =
      session.interrupted || isOverBudget || status === "rate-limited" || status === "unauthorized";
    appendRun(out, trial.warmUp || isCutShort ? "discarded" : "measured", row);

    if (session.interrupted) return "interrupted";
    if (isOverBudget) return "max-cost";
    if (status === "unauthorized") {
      throw new BenchError(
        "CANNOT_RUN",
        `${row.failure} Log in or set an API key, then run again.`,
      );
    }
    if (budgetUsd !== undefined && row.costUsd === null && row.turns > 0) {
      const message = `${row.answeredBy} has no known price, so a cost limit cannot be kept. Run without one.`;
      throw new BenchError("CANNOT_RUN", message);
    }
    if (status === "rate-limited") {
      if (pauses === MOST_PAUSES) return "rate-limited";
      const pauseMs = experiment.pauseMs * 2 ** pauses++;
      onEvent?.({ type: "pause", pauseMs });
      await sleep(pauseMs, undefined, { signal });
      // The cache may have gone cold meanwhile.
      queue = pendingTrials(experiment, options);
      continue;
    }
    if (row.failure) onEvent?.({ type: "failure", trial, failure: row.failure });
    if (!trial.warmUp) pauses = 0;
    done++;
  }
  return "finished";
}

function spentIn(out: string): number {
  const { measured, discarded } = readRuns(out);
  return sum([...measured, ...discarded].map(({ costUsd }) => costUsd ?? 0));
}

/** Keyed by words that fit "... changed". Tasks, arms, models and replicates may be added. */
function conditionsOf({ experiment: { tasks, arms }, options, repositories }: Lab) {
  return Object.fromEntries([
    ["the client", options.client],
    ["the effort", options.effort],
    ["offline mode", Boolean(options.offline)],
    ["repeat-prompt mode", Boolean(options.repeatPrompt)],
    ["the prompt wording", PROMPT_VERSION],
    ...tasks.flatMap(({ repository, ...task }) => [
      [`task "${task.id}"`, task],
      [`the repository of task "${task.id}"`, repositories.get(repository)?.commit],
    ]),
    ...arms.flatMap(({ snapshot, memory: _path, ...arm }) => [
      [`arm "${arm.name}"`, arm],
      [`the memory of arm "${arm.name}"`, snapshot],
    ]),
  ]);
}
