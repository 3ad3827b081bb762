import { type Row, runKey } from "../results/row.js";
import { placeboLeak } from "./judge-validity.js";
import { differenceIn, nameOf, type Pair, valuesOf } from "./pair-runs.js";
import { mean, sum } from "./paired-difference.js";

/** A reason to doubt a comparison that is still valid. */
export interface Flag {
  readonly code:
    | "one-pair"
    | "cold-cache"
    | "control-moved"
    | "starting-context"
    | "placebo-moved"
    | "unreconciled"
    | "unpaired";
  readonly message: string;
}

/** No measurement chose these three. */
const OUTLIER_RATIO = 3;
const CONTROL_MOVED_PERCENT = 20;
const UNEXPLAINED_START_TOKENS = 1000;
/** In published runs, a cache miss billed two to four times the arm's usual input per turn. */
const COLD_RATIO = 1.8;
const MOST_RUNS_NAMED = 6;
const HEADLINE_METRICS = ["costUsd", "turns", "billedInputTokens"] as const;
const WORDS = { costUsd: "cost", turns: "turns", billedInputTokens: "billed input tokens" };

export function findFlags(pairs: readonly Pair[], unpaired: readonly Row[]): Flag[] {
  const leaks = pairs[0]?.treatment.role === "placebo" ? placeboLeak(pairs) : [];
  const found: [Flag["code"], string[]][] = [
    ["placebo-moved", leaks],
    ["one-pair", carriedByOnePair(pairs)],
    ["cold-cache", coldOutliers(pairs)],
    ["control-moved", controlMoved(pairs)],
    ["starting-context", unexplainedStart(pairs)],
    ["unreconciled", unreconciled(pairs)],
    [
      "unpaired",
      unpaired.length > 0 ? [`Runs without a partner are left out: ${listRuns(unpaired)}.`] : [],
    ],
  ];
  return found.flatMap(([code, messages]) => messages.map((message) => ({ code, message })));
}

/** One pair moved far more than any other, and by at least half of the total. */
function carriedByOnePair(pairs: readonly Pair[]): string[] {
  return HEADLINE_METRICS.flatMap((metric) => {
    const moves = pairs
      .flatMap((pair) =>
        valuesOf([pair], metric).map(([before, after]) => ({ pair, by: after - before })),
      )
      .sort((a, b) => Math.abs(b.by) - Math.abs(a.by));
    const [largest, next] = moves;
    if (!largest || !next || moves.length < 3) return [];
    const deltas = moves.map(({ by }) => by);
    const size = Math.abs(largest.by);
    if (size <= OUTLIER_RATIO * Math.abs(next.by) || size < Math.abs(sum(deltas)) / 2) return [];
    const [withIt, without] = [deltas, deltas.slice(1)].map((some) =>
      Number(mean(some).toPrecision(4)),
    );
    return [
      `One pair, ${nameOf(largest.pair.baseline)}, carries the difference in ${WORDS[metric]}: its mean is ${withIt} with that pair and ${without} without.`,
    ];
  });
}

function coldOutliers(pairs: readonly Pair[]): string[] {
  const runs = pairs.flatMap(({ baseline, treatment }) => [baseline, treatment]);
  const perTurn = ({ billedInputTokens, turns }: Row): number => (billedInputTokens ?? 0) / turns;
  const groupOf = (run: Row): string => runKey({ ...run, replicate: 0 });
  const groups = new Map<string, number[]>(runs.map((run) => [groupOf(run), []]));
  for (const run of runs) groups.get(groupOf(run))?.push(perTurn(run));
  for (const group of groups.values()) group.sort((a, b) => a - b);
  // Other harnesses do not record cold starts, so one is inferred from the bill. Most of an arm's
  // runs may be cold, which makes their lower quartile a safer yardstick than their median.
  const isCold = (run: Row): boolean => {
    const group = groups.get(groupOf(run)) ?? [];
    return run.coldStart ?? perTurn(run) > COLD_RATIO * (group[(group.length - 1) >> 2] ?? 0);
  };

  const cold = pairs
    .filter(({ baseline, treatment }) => isCold(baseline) !== isCold(treatment))
    .map(({ baseline, treatment }) => (isCold(baseline) ? baseline : treatment));
  if (cold.length === 0) return [];

  return [
    `A cache looks cold in only one run of a pair, which inflates that run's cost: ${listRuns(cold)}.`,
  ];
}

function controlMoved(pairs: readonly Pair[]): string[] {
  const controls = pairs.filter(
    ({ baseline }) => baseline.controlTask ?? baseline.task === "control",
  );
  return (["costUsd", "turns"] as const).flatMap((metric) => {
    const { percent = null, significant } = differenceIn(controls, metric) ?? {};
    if (percent === null || (!significant && Math.abs(percent) < CONTROL_MOVED_PERCENT)) return [];
    const change = `${percent > 0 ? "+" : ""}${percent.toFixed(1)}%${significant ? "" : " (not significant)"}`;
    return [
      `Control tasks have nothing to recall, yet their ${WORDS[metric]} moved by ${change}. That much of any difference may be overhead or noise.`,
    ];
  });
}

/** Behind a proxy, for one, a client may stop deferring its tool schemas. */
function unexplainedStart(pairs: readonly Pair[]): string[] {
  const bare = ({ firstCallTokens = 0, estimatedNoteTokens = 0 }: Row): number =>
    firstCallTokens - estimatedNoteTokens;
  const growth = mean(pairs.map(({ baseline, treatment }) => bare(treatment) - bare(baseline)));
  if (!(growth > UNEXPLAINED_START_TOKENS)) return [];
  return [
    `The treatment's first request is ${Math.round(growth)} tokens larger than its notes explain. Check that both arms load the same tools.`,
  ];
}

function unreconciled(pairs: readonly Pair[]): string[] {
  const runs = pairs.flatMap(({ baseline, treatment }) => [baseline, treatment]);
  const { length } = runs.filter(({ reconciled }) => reconciled === false);
  return length > 0
    ? [`In ${length} of ${runs.length} runs the logs and the client's own total disagree.`]
    : [];
}

function listRuns(runs: readonly Row[]): string {
  const names = runs.slice(0, MOST_RUNS_NAMED).map((run) => `${nameOf(run)} in "${run.arm}"`);
  return (
    names.join(", ") + (runs.length > names.length ? ` and ${runs.length - names.length} more` : "")
  );
}
