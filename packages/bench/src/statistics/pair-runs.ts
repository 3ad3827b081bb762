import { BenchError } from "../bench-error.js";
import { pairKey, type Row } from "../results/row.js";
import { type Difference, type PairedValues, pairedDifference } from "./paired-difference.js";

/** The measures that are compared, in the order of the report. Cost decides the verdict. */
export const METRICS = [
  "costUsd",
  "turns",
  "billedInputTokens",
  "contextTokens",
  "uncachedInputTokens",
  "outputTokens",
  "reasoningTokens",
  "toolCalls",
  "toolOutputBytes",
  "firstCallTokens",
  "largestCallTokens",
  "seconds",
] as const;

export type Metric = (typeof METRICS)[number];

export interface Pair {
  readonly baseline: Row;
  readonly treatment: Row;
}

/** Matches runs by task, model and replicate. A run without a partner is left out. */
export function pairRuns(baseline: readonly Row[], treatment: readonly Row[]): Pair[] {
  const partners = byPairKey(treatment);
  return [...byPairKey(baseline)].flatMap(([key, run]) => {
    const partner = partners.get(key);
    return partner ? [{ baseline: run, treatment: partner }] : [];
  });
}

/** A metric's values, from the pairs in which both are known. */
export function valuesOf(pairs: readonly Pair[], metric: Metric): PairedValues[] {
  return pairs.flatMap(({ baseline, treatment }) => {
    const [before, after] = [baseline[metric], treatment[metric]];
    return typeof before === "number" && typeof after === "number" ? [[before, after]] : [];
  });
}

/** Undefined if no pair has the metric. */
export function differenceIn(pairs: readonly Pair[], metric: Metric): Difference | undefined {
  const values = valuesOf(pairs, metric);
  const isCount = metric === "turns" || metric === "toolCalls";
  return values.length > 0 ? pairedDifference(values, { isCount }) : undefined;
}

export function nameOf({ task, replicate, model }: Row): string {
  return `${task} #${replicate}${model ? ` (${model})` : ""}`;
}

function byPairKey(runs: readonly Row[]): Map<string, Row> {
  const found = new Map<string, Row>();
  for (const run of runs) {
    if (found.has(pairKey(run))) {
      const message = `Arm "${run.arm}" has two rows for ${nameOf(run)}. Remove or renumber one.`;
      throw new BenchError("BAD_RESULTS", message);
    }
    found.set(pairKey(run), run);
  }
  return found;
}
