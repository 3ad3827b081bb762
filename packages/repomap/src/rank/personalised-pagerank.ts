import type { Links } from "../graph/links.js";

/** The chance that a walk goes on. Low, since what lies two steps away seldom matters. */
const DAMPING = 0.5;
const ITERATIONS = 2;
/** A file with less rank than this passes none on, which keeps the walk off most of the tree. */
const MIN_SPREADING_RANK = 0.04;

/**
 * Power iteration from `seeds`, whose weights add up to 1, along what each file depends on.
 * Returns the rank that flowed into each file, without what it had as a seed.
 */
export function personalisedPageRank(
  links: Links,
  seeds: ReadonlyMap<string, number>,
): Map<string, number> {
  let inflow = new Map<string, number>();
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const next = new Map<string, number>();
    for (const path of new Set([...seeds.keys(), ...inflow.keys()])) {
      const rank = (1 - DAMPING) * (seeds.get(path) ?? 0) + (inflow.get(path) ?? 0);
      const file = links.corpus.get(path);
      if (!file || rank < MIN_SPREADING_RANK) continue;
      const edges = [...links.dependencies(file)].map(([to, n]) => [to, Math.sqrt(n)] as const);
      const total = edges.reduce((sum, [, weight]) => sum + weight, 1);
      for (const [to, weight] of edges) {
        next.set(to, (next.get(to) ?? 0) + (DAMPING * rank * weight) / total);
      }
    }
    inflow = next;
  }
  return inflow;
}
