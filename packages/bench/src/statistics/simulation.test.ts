import { expect, test } from "vitest";
import { compare } from "../index.js";
import { ARMS, pairs } from "../testing/samples.js";
import { isLopsided } from "./sign-test.js";
import { criticalT } from "./student-t.js";

const EXPERIMENTS = 2000;

/** Standard normal draws from a seeded Lehmer generator. */
function normals(seed: number) {
  let state = seed;
  const uniform = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/** Tasks differ widely in cost, and runs of one task are skewed, as real ones are. */
function simulate(pairCount: number, effectUsd: number, seed: number) {
  const normal = normals(seed);
  return Array.from({ length: EXPERIMENTS }, () => {
    const entries = Array.from({ length: pairCount }, () => {
      const taskUsd = Math.exp(normal());
      const run = (extraUsd: number) => ({
        costUsd: taskUsd + 0.3 * Math.exp(0.3 * normal()) + extraUsd,
        turns: Math.max(1, Math.round(5 + normal())),
      });
      return [run(0), run(effectUsd)];
    });
    return compare(pairs(...entries), ARMS).metrics;
  });
}

const percentOf = (results, holds) => (100 * results.filter(holds).length) / results.length;

// Three standard errors of a 5% rate over 2,000 experiments are 1.5 points.
test.for([3, 6, 20])(
  "calls identical arms different in about 5% of experiments of %i pairs",
  async (count, { annotate }) => {
    const results = simulate(count, 0, count);
    const onCost = percentOf(results, ({ costUsd }) => costUsd.significant);
    await annotate(`called different: ${onCost}%`);
    expect(Math.abs(onCost - 5)).toBeLessThan(1.5);
    expect(percentOf(results, ({ turns }) => turns.significant)).toBeLessThan(6.5);
  },
);

test.for([3, 6, 20])(
  "covers a known effect in about 95% of experiments of %i pairs",
  async (count, { annotate }) => {
    const results = simulate(count, 0.1, 100 + count);
    const covered = percentOf(results, ({ costUsd }) => costUsd.low <= 0.1 && 0.1 <= costUsd.high);
    await annotate(`covered: ${covered}%`);
    expect(Math.abs(covered - 95)).toBeLessThan(1.5);
  },
);

test("asks for as many pairs as give 80% power", () => {
  // The differences have a mean of half their standard deviation, for which tables give 34.
  const costs = [0.9, 1.1, 1.3].map((costUsd) => [{}, { costUsd }]);
  expect(compare(pairs(...costs), ARMS).metrics.costUsd.pairsToSettle).toBe(34);
});

test.each([
  [1, 12.7062],
  [2, 4.3027],
  [5, 2.5706],
  [10, 2.2281],
  [30, 2.0423],
  [1000, 1.9623],
])("matches the t table at %i degrees of freedom", (degrees, tabled) => {
  expect(criticalT(0.95, degrees)).toBeCloseTo(tabled, 4);
});

test.each([
  [0, 0, false],
  [5, 0, false],
  [6, 0, true],
  [2, 9, false],
  [2, 10, true],
  [1000, 1050, false],
  [1000, 1100, true],
])("judges a split of %i to %i as the binomial does", (wins, losses, expected) => {
  expect(isLopsided(wins, losses)).toBe(expected);
});
