import { BenchError } from "../bench-error.js";
import { distinct, type Row } from "../results/row.js";
import { type CompareOptions, type Comparison, compare } from "../statistics/compare.js";
import type { Validity } from "../statistics/judge-validity.js";

/** The content of summary.json. */
export interface Summary {
  /** The worst among the comparisons. */
  readonly validity: Validity;
  readonly runs: number;
  readonly offline: boolean;
  readonly repeatPrompt: boolean;
  readonly clientVersions: readonly string[];
  readonly models: readonly string[];
  readonly commits: readonly string[];
  readonly promptVersions: readonly number[];
  readonly comparisons: readonly Comparison[];
}

const BASELINE_NAMES = /^(off|none|control|baseline)$/i;

/**
 * Compares the baseline with the treatment, or else with every other arm. The baseline defaults to
 * the arm that the rows mark as the control, or that is named like one.
 */
export function summarize(rows: readonly Row[], options: Partial<CompareOptions> = {}): Summary {
  const arms = distinct(rows.map(({ arm }) => arm));
  if (arms.length < 2) {
    throw new BenchError("BAD_RESULTS", "The results hold no pair of arms yet. Run more sessions.");
  }
  const baseline =
    options.baseline ??
    rows.find(({ role }) => role === "control")?.arm ??
    arms.find((arm) => BASELINE_NAMES.test(arm));
  if (baseline === undefined) {
    throw new BenchError("UNKNOWN_NAME", `Name the baseline: one of ${arms.join(", ")}.`);
  }
  const others = arms.filter((arm) => arm !== baseline).sort();
  const comparisons = (options.treatment === undefined ? others : [options.treatment]).map(
    (treatment) => compare(rows, { ...options, baseline, treatment }),
  );
  const isAny = (validity: Validity): boolean =>
    comparisons.some((one) => one.validity === validity);
  return {
    validity: (["invalid", "unverified"] as const).find(isAny) ?? "valid",
    runs: rows.length,
    offline: rows.some(({ offline }) => offline),
    repeatPrompt: rows.some(({ repeatPrompt }) => repeatPrompt),
    clientVersions: distinct(rows.map(({ clientVersion }) => clientVersion)),
    models: distinct(rows.map(({ answeredBy, model }) => answeredBy ?? model)),
    commits: distinct(rows.map(({ commit }) => commit)),
    promptVersions: distinct(rows.map(({ promptVersion }) => promptVersion)),
    comparisons,
  };
}
