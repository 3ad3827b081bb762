import { BenchError, requireKnown } from "../bench-error.js";
import { distinct, type Row } from "../results/row.js";
import { type Flag, findFlags } from "./find-flags.js";
import { judgeValidity, type Validity } from "./judge-validity.js";
import {
  differenceIn,
  METRICS,
  type Metric,
  nameOf,
  type Pair,
  pairRuns,
  valuesOf,
} from "./pair-runs.js";
import { type Difference, mean } from "./paired-difference.js";
import { isLopsided } from "./sign-test.js";
import { type ArmTally, hasPassed, tallyArm } from "./tally-arm.js";

export interface Comparison {
  /** An invalid comparison holds its `reasons` and its arms' tallies, and nothing that compares. */
  readonly validity: Validity;
  readonly reasons: readonly string[];
  readonly baseline: ArmTally;
  readonly treatment: ArmTally;
  /** The model was scripted, so what it did is not evidence. */
  readonly offline: boolean;
  /** Among all pairs, those in which only one arm passed, and McNemar's exact test of them. */
  readonly success?: {
    readonly pairs: number;
    readonly onlyBaseline: number;
    readonly onlyTreatment: number;
    readonly significant: boolean;
  };
  /** This and all below are over the pairs in which both runs passed. */
  readonly metrics: Readonly<Partial<Record<Metric, Difference>>>;
  /** The pairs in which the treatment cost less. */
  readonly cheaperPairs?: number;
  /** Extra uncached input per estimated token of note. About 1 means a note costs its own size. */
  readonly amplification?: number;
  readonly differences: readonly PairDifference[];
  readonly flags: readonly Flag[];
}

export interface PairDifference {
  readonly pair: string;
  readonly task: string;
  readonly deltas: Readonly<Partial<Record<Metric, number>>>;
}

export interface CompareOptions {
  readonly baseline: string;
  readonly treatment: string;
  readonly tasks?: readonly string[];
}

/** Offline, the script and the machine decide these, so they are never called significant. */
export const SCRIPTED_METRICS: readonly Metric[] = [
  "turns",
  "outputTokens",
  "reasoningTokens",
  "toolCalls",
  "seconds",
];

/** Compares two arms, pair by pair. Throws `UNKNOWN_NAME` for an arm or a task with no runs. */
export function compare(rows: readonly Row[], options: CompareOptions): Comparison {
  const { tasks } = options;
  requireKnown("task", tasks ?? [], distinct(rows.map(({ task }) => task)));
  const chosen = rows.filter(({ task }) => tasks?.includes(task) ?? true);
  requireKnown(
    "arm",
    [options.baseline, options.treatment],
    distinct(chosen.map(({ arm }) => arm)),
  );
  if (options.baseline === options.treatment) {
    throw new BenchError(
      "UNKNOWN_NAME",
      `"${options.baseline}" is both arms. Name two that differ.`,
    );
  }
  const baseline = chosen.filter(({ arm }) => arm === options.baseline);
  const treatment = chosen.filter(({ arm }) => arm === options.treatment);
  const control = chosen.filter(({ role }) => role === "control");
  const allPairs = pairRuns(baseline, treatment);
  const judged = {
    ...judgeValidity(baseline, treatment, control),
    baseline: tallyArm(options.baseline, baseline),
    treatment: tallyArm(options.treatment, treatment),
    offline: [...baseline, ...treatment].some(({ offline }) => offline),
  };
  if (judged.validity === "invalid") return { ...judged, metrics: {}, differences: [], flags: [] };

  const pairs = allPairs.filter((pair) => hasPassed(pair.baseline) && hasPassed(pair.treatment));
  const onlyBaseline = allPairs.filter((pair) => hasPassed(pair.baseline)).length - pairs.length;
  const onlyTreatment = allPairs.filter((pair) => hasPassed(pair.treatment)).length - pairs.length;
  const paired = new Set(allPairs.flatMap((pair) => [pair.baseline, pair.treatment]));
  const unpaired = [...baseline, ...treatment].filter((run) => !paired.has(run));
  const significant = isLopsided(onlyBaseline, onlyTreatment);
  return {
    ...judged,
    success: { pairs: allPairs.length, onlyBaseline, onlyTreatment, significant },
    metrics: metricsOf(pairs, judged.offline),
    cheaperPairs: valuesOf(pairs, "costUsd").filter(([before, after]) => after < before).length,
    amplification: amplificationOf(pairs),
    differences: pairs.map(deltasOf),
    flags: findFlags(pairs, unpaired),
  };
}

function metricsOf(pairs: readonly Pair[], offline: boolean): Comparison["metrics"] {
  const entries = METRICS.flatMap((metric) => {
    const difference = differenceIn(pairs, metric);
    if (!difference) return [];
    const isScripted = offline && SCRIPTED_METRICS.includes(metric);
    const noClaim = isScripted && { significant: false, pairsToSettle: undefined };
    return [[metric, { ...difference, ...noClaim }]];
  });
  return Object.fromEntries(entries);
}

function amplificationOf(allPairs: readonly Pair[]): number | undefined {
  // Where the agent took another path, the extra input is not the note's alone.
  const pairs = allPairs.filter(({ baseline, treatment }) => baseline.turns === treatment.turns);
  const growth = (key: "estimatedNoteTokens" | "uncachedInputTokens"): number =>
    mean(pairs.map(({ baseline, treatment }) => (treatment[key] ?? 0) - (baseline[key] ?? 0)));
  const noteTokens = growth("estimatedNoteTokens");
  return noteTokens > 0 ? growth("uncachedInputTokens") / noteTokens : undefined;
}

function deltasOf(pair: Pair): PairDifference {
  const deltas = METRICS.flatMap((metric) =>
    valuesOf([pair], metric).map(([before, after]) => [metric, after - before]),
  );
  return {
    pair: nameOf(pair.baseline),
    task: pair.baseline.task,
    deltas: Object.fromEntries(deltas),
  };
}
