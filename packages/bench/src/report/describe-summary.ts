import { type Comparison, SCRIPTED_METRICS } from "../statistics/compare.js";
import { METRICS, type Metric } from "../statistics/pair-runs.js";
import type { Difference } from "../statistics/paired-difference.js";
import type { ArmTally } from "../statistics/tally-arm.js";
import { formatAmount, formatChange, METRIC_LABELS } from "./format-metric.js";
import type { Summary } from "./summarize.js";

/** A report's words, as plain text for a terminal or a page to lay out. */
export interface Description {
  readonly preface: readonly string[];
  readonly sections: readonly Section[];
}

export interface Section {
  readonly heading: string;
  readonly verdict: readonly string[];
  /** The first row is the header. Empty when nothing was compared. */
  readonly table: readonly (readonly string[])[];
  readonly notes: readonly string[];
}

const OFFLINE =
  "Offline run: real clients, a scripted model and a simulated cache. It measures what a note costs and whether it arrives. It cannot measure turns or money saved.";
const REPEATED =
  "Prompts were repeated without a nonce, so the control's first request was wholly cached. This overstates what a note costs in real use.";
const UNVERIFIED =
  "Unverified: some runs hold no evidence that the treatment reached the model, or stayed out of the baseline.";

export function describeSummary(summary: Summary): Description {
  const listed = (label: string, values: readonly (string | number)[]): string[] =>
    values.length > 0 ? [`${label}: ${values.join(", ")}.`] : [];
  const provenance = [
    `${summary.runs} runs.`,
    ...listed("Client", summary.clientVersions),
    ...listed("Model", summary.models),
    ...listed(
      "Commit",
      summary.commits.map((commit) => commit.slice(0, 12)),
    ),
    ...listed(
      "Prompt wording",
      summary.promptVersions.map((version) => `v${version}`),
    ),
  ];
  return {
    preface: [
      provenance.join(" "),
      ...(summary.offline ? [OFFLINE] : []),
      ...(summary.repeatPrompt ? [REPEATED] : []),
    ],
    sections: summary.comparisons.map(sectionOf),
  };
}

function sectionOf(comparison: Comparison): Section {
  const { baseline, treatment, metrics, validity } = comparison;
  const heading = `${treatment.arm} against ${baseline.arm}`;
  if (validity === "invalid") {
    const verdict = ["INVALID: no comparison is made.", ...comparison.reasons];
    return { heading, verdict, table: [], notes: [] };
  }
  const rows = METRICS.flatMap((metric) => {
    const difference = metrics[metric];
    return difference ? [tableRow(metric, difference, comparison.offline)] : [];
  });
  const header = [
    "Measure",
    baseline.arm,
    treatment.arm,
    "Difference",
    "%",
    "95% interval",
    "Significant",
  ];
  return {
    heading,
    verdict: [
      ...(validity === "unverified" ? [UNVERIFIED] : []),
      successLine(comparison),
      costLine(comparison),
    ],
    table: rows.length > 0 ? [header, ...rows] : [],
    notes: notesOf(comparison),
  };
}

function successLine({ baseline, treatment, success }: Comparison): string {
  const rate = ({ arm, passed, runs, failures }: ArmTally): string =>
    `${arm} passed ${passed} of ${runs}${failures ? ` (${failures} did not finish)` : ""}`;
  const isBetter = success && success.onlyTreatment > success.onlyBaseline;
  const outcome = success?.significant
    ? `${treatment.arm} passes significantly ${isBetter ? "more" : "less"} often`
    : "no significant difference";
  return `Success: ${outcome}; ${rate(baseline)}, ${rate(treatment)}.`;
}

function costLine({ metrics, treatment, cheaperPairs }: Comparison): string {
  const cost = metrics.costUsd;
  if (!cost)
    return `Cost: ${metrics.turns ? "unknown, as the model has no price" : "no pair passed in both arms"}.`;
  if (cost.pairs === 1) return "Cost: one pair allows no claim. Run more replicates.";
  const outcome = cost.significant
    ? `${treatment.arm} costs significantly ${cost.delta < 0 ? "less" : "more"}`
    : "no significant difference";
  const size = `${formatChange("costUsd", cost.delta)} a run ${intervalOf("costUsd", cost)}`;
  const settle = cost.pairsToSettle
    ? ` About ${cost.pairsToSettle} pairs would settle a difference of this size.`
    : "";
  return `Cost: ${outcome}; ${size}, cheaper in ${cheaperPairs} of ${cost.pairs} pairs.${settle}`;
}

function tableRow(metric: Metric, difference: Difference, offline: boolean): string[] {
  const { baseline, treatment, delta, percent, significant, pairsToSettle } = difference;
  const no = pairsToSettle ? `no (needs ${pairsToSettle} pairs)` : "no";
  return [
    METRIC_LABELS[metric],
    formatAmount(metric, baseline),
    formatAmount(metric, treatment),
    formatChange(metric, delta),
    percent === null ? "" : `${percent > 0 ? "+" : ""}${percent.toFixed(1)}`,
    intervalOf(metric, difference),
    offline && SCRIPTED_METRICS.includes(metric) ? "scripted" : significant ? "yes" : no,
  ];
}

function intervalOf(metric: Metric, { low, high }: Difference): string {
  if (low === null || high === null) return "";
  return `[${formatChange(metric, low)}, ${formatChange(metric, high)}]`;
}

function notesOf({ baseline, treatment, amplification, flags, metrics }: Comparison): string[] {
  const { silent, runs, recall, coldStarts } = treatment;
  const notes = [
    ...flags.map(({ message }) => `Warning: ${message}`),
    silent !== undefined &&
      `The hooks chose silence in ${silent} of ${runs} runs. Those runs are counted.`,
    recall &&
      `Of ${recall.expected} memories that the tasks should recall, ${recall.delivered} arrived and the answers named ${recall.claimed}.`,
    amplification !== undefined &&
      `Uncached input grew by ${amplification.toFixed(2)}× the notes' estimated size, counting all else that the arm adds.`,
    Boolean(coldStarts || baseline.coldStarts) &&
      `Cold starts: ${baseline.coldStarts} in ${baseline.arm}, ${coldStarts} in ${treatment.arm}.`,
    Object.values(metrics).some(({ significant }) => significant) &&
      "Success and cost make the verdict. Among the other measures, about 1 in 20 is significant by chance.",
  ];
  return notes.filter((note) => typeof note === "string");
}
