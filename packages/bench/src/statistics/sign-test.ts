const SIGNIFICANCE = 0.05;

/** Whether a fair coin would split so unevenly less than 5% of the time. Exact and two-sided. */
export function isLopsided(wins: number, losses: number): boolean {
  const tosses = wins + losses;
  // In logarithms, since 2 ** -tosses underflows in a large experiment.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(wins, losses); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return 2 * tail < SIGNIFICANCE;
}
