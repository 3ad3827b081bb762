import { distinct, type Row } from "../results/row.js";
import { type Pair, pairRuns, valuesOf } from "./pair-runs.js";
import { mean } from "./paired-difference.js";

export type Validity = "valid" | "invalid" | "unverified";

/** Two first requests that differ only by their nonces are within a few tokens of each other. */
const NONCE_NOISE_TOKENS = 16;

/**
 * Whether two arms' runs may be compared at all, and if not, why. `control` holds the runs of the
 * untouched arm, against which a placebo is checked.
 */
export function judgeValidity(
  baseline: readonly Row[],
  treatment: readonly Row[],
  control: readonly Row[],
): { validity: Validity; reasons: string[] } {
  const reasons = [
    ...armProblems(baseline, "control"),
    ...armProblems(treatment, "treatment"),
    ...(baseline[0]?.role === "placebo" ? placeboLeak(pairRuns(control, baseline)) : []),
  ];
  if (reasons.length > 0) return { validity: "invalid", reasons };
  const runs = [...baseline, ...treatment];
  const isVerified = runs.every(({ delivered, failure }) => failure || delivered !== undefined);
  return { validity: isVerified ? "valid" : "unverified", reasons };
}

/** Says so if an arm that should change nothing changed the first request. */
export function placeboLeak(pairs: readonly Pair[]): string[] {
  const finished = pairs.filter(
    ({ baseline, treatment }) => !baseline.failure && !treatment.failure,
  );
  const shift = mean(
    valuesOf(finished, "firstCallTokens").map(([before, after]) => after - before),
  );
  const notOff = `Arm "${pairs[0]?.treatment.arm}" is not really off`;
  if (Math.abs(shift) > NONCE_NOISE_TOKENS) {
    const size = `${Math.round(Math.abs(shift))} tokens ${shift < 0 ? "smaller" : "larger"}`;
    return [`${notOff}: its first request is ${size} than the control's.`];
  }
  const isRewritten = finished.some(
    ({ baseline, treatment }) => baseline.toolsHash !== treatment.toolsHash,
  );
  return isRewritten ? [`${notOff}: it changes the tool definitions.`] : [];
}

/** `assumedRole` is for rows that name none, as those of other harnesses do not. */
function armProblems(all: readonly Row[], assumedRole: "control" | "treatment"): string[] {
  const { arm, role = assumedRole } = all[0] ?? {};
  const runs = all.filter(({ failure }) => !failure);
  if (runs.length === 0) {
    return [`No run of arm "${arm}" finished: ${all[0]?.failure}`];
  }
  const inRuns = (problem: string, isAffected: (run: Row) => boolean | undefined): string[] => {
    const affected = runs.filter(isAffected);
    if (affected.length === 0) return [];
    const details = distinct(affected.flatMap(({ problems }) => problems ?? []));
    const detail = details.length > 0 ? `: ${details.join("; ")}` : "";
    return [`Arm "${arm}" ${problem} in ${affected.length} of ${runs.length} runs${detail}.`];
  };

  if (role === "control") {
    return inRuns("was contaminated", ({ delivered, contaminated }) => delivered || contaminated);
  }
  const problems = [
    ...inRuns("was contaminated", ({ contaminated }) => contaminated),
    ...inRuns("was not delivered", ({ delivered }) => delivered === false),
  ];
  const isUntreated = role === "treatment" && runs.every(({ treated }) => treated === false);
  const isRightlySilent = runs.every(({ controlTask, silent }) => controlTask && silent);
  if (problems.length > 0 || !isUntreated || isRightlySilent) return problems;
  return [
    `No run of arm "${arm}" received any treatment: no hook offered anything, and no MCP tool was called.`,
  ];
}
