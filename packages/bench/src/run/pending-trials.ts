import { BenchError, requireKnown } from "../bench-error.js";
import type { Experiment } from "../experiment/schema.js";
import { distinct, runKey } from "../results/row.js";
import { readRuns } from "./run-folder.js";
import type { RunOptions } from "./run-options.js";
import { schedule, type Trial } from "./schedule.js";

/** The shorter of the two providers' cache lifetimes. */
const WARM_FOR_MS = 300_000;

/** The sessions still to run, given what `options.out` holds. It writes nothing. */
export function pendingTrials(experiment: Experiment, options: RunOptions): Trial[] {
  const { measured, discarded } = readRuns(options.out);
  const done = new Set(measured.map(runKey));
  const trials = schedule({ ...options, ...chosenNames(experiment, options) });
  const groupOf = (run: Omit<Trial, "warmUp">): string => runKey({ ...run, replicate: 0 });
  const unfinished = new Set(
    trials.filter((trial) => !trial.warmUp && !done.has(runKey(trial))).map(groupOf),
  );
  // The simulated cache lives in one process, so an offline run always warms it again.
  const warm = new Set(
    [...measured, ...discarded]
      .filter(
        ({ at = "", failure, offline }) =>
          !failure && !offline && Date.now() - Date.parse(at) < WARM_FOR_MS,
      )
      .map(groupOf),
  );
  return trials.filter((trial) =>
    trial.warmUp
      ? unfinished.has(groupOf(trial)) && !warm.has(groupOf(trial))
      : !done.has(runKey(trial)),
  );
}

function chosenNames({ tasks, arms }: Experiment, options: RunOptions) {
  const taskIds = tasks.map(({ id }) => id);
  const armNames = arms
    .filter(({ clients }) => clients.includes(options.client))
    .map(({ name }) => name);
  requireKnown("task", options.tasks ?? [], taskIds);
  requireKnown(`arm for ${options.client} named`, options.arms ?? [], armNames);
  const control = arms[0]?.name;
  const chosenArms = armNames.filter(
    (name) => name === control || (options.arms?.includes(name) ?? true),
  );
  if (chosenArms.length < 2 || chosenArms[0] !== control) {
    const message = `Nothing to compare with ${options.client}: choose an arm beside "${control}", and check each arm's clients.`;
    throw new BenchError("CANNOT_RUN", message);
  }
  return {
    tasks: taskIds.filter((id) => options.tasks?.includes(id) ?? true),
    arms: chosenArms,
    models: options.models && distinct(options.models),
  };
}
