import { criticalT } from "./student-t.js";

/** Treatment minus baseline, averaged over pairs. */
export interface Difference {
  readonly pairs: number;
  readonly baseline: number;
  readonly treatment: number;
  readonly delta: number;
  /** The 95% Student-t interval. One pair has none. */
  readonly low: number | null;
  readonly high: number | null;
  /** Of the baseline's mean. Null when that is zero. */
  readonly percent: number | null;
  readonly significant: boolean;
  /** If not significant: the pairs that would show a true effect of this size 80% of the time. */
  readonly pairsToSettle?: number;
}

export type PairedValues = readonly [baseline: number, treatment: number];

const CONFIDENCE = 0.95;
/** 80% power is one-sided, so it is the edge of the central 60%. */
const POWER_COVERAGE = 0.6;
/** The sum of those two critical values with unlimited pairs, which gives a lower bound. */
const NORMAL_SHIFT = 1.96 + 0.8416;
/** Six equal signs are the fewest that a fair coin gives less than 5% of the time. */
const FEWEST_EQUAL_COUNTS = 6;
const MOST_PAIRS_TO_SUGGEST = 10_000;
/** A spread or a difference this small, next to the values, is rounding error. */
const ROUNDING = 1e-9;

/**
 * Needs at least one pair. Small counts often agree exactly by chance, and an interval of no width
 * then proves nothing, so with `isCount` such differences must also pass a sign test.
 */
export function pairedDifference(
  values: readonly PairedValues[],
  { isCount = false } = {},
): Difference {
  const pairs = values.length;
  const baseline = mean(values.map(([before]) => before));
  const treatment = mean(values.map(([, after]) => after));
  const exact = (value: number): number =>
    Math.abs(value) <= ROUNDING * Math.max(baseline, treatment) ? 0 : value;
  const delta = exact(treatment - baseline);
  const percent = baseline === 0 ? null : (100 * delta) / baseline;
  const means = { pairs, baseline, treatment, delta, percent };
  if (pairs < 2) return { ...means, low: null, high: null, significant: false };

  const squares = values.map(([before, after]) => (after - before - delta) ** 2);
  const deviation = exact(Math.sqrt(sum(squares) / (pairs - 1)));
  const margin = (criticalT(CONFIDENCE, pairs - 1) * deviation) / Math.sqrt(pairs);
  const fewestPairs = isCount && deviation === 0 ? FEWEST_EQUAL_COUNTS : 2;
  const significant = Math.abs(delta) > margin && pairs >= fewestPairs;
  const pairsToSettle = significant
    ? undefined
    : pairsToDetect(delta, deviation, Math.max(fewestPairs, pairs + 1));
  return { ...means, low: delta - margin, high: delta + margin, significant, pairsToSettle };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

function pairsToDetect(delta: number, deviation: number, atLeast: number): number | undefined {
  if (delta === 0) return undefined;
  const isEnough = (pairs: number): boolean => {
    const t = criticalT(CONFIDENCE, pairs - 1) + criticalT(POWER_COVERAGE, pairs - 1);
    return pairs >= ((t * deviation) / delta) ** 2;
  };
  let pairs = Math.max(atLeast, Math.ceil(((NORMAL_SHIFT * deviation) / delta) ** 2));
  if (pairs > MOST_PAIRS_TO_SUGGEST) return undefined;
  while (!isEnough(pairs)) pairs++;
  return pairs;
}
