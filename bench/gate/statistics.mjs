/** A seeded source of numbers from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function sample(items, count, random) {
  const keyed = items.map((item) => ({ item, key: random() })).sort((a, b) => a.key - b.key);
  return keyed.slice(0, count).map(({ item }) => item);
}

export function sum(items, amountOf) {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The share of `items` that pass, as a percentage, optionally with its 95% Wilson interval. */
export function percent(items, passes, { interval = false } = {}) {
  if (items.length === 0) return "";
  const count = items.length;
  const share = items.filter(passes).length / count;
  if (!interval) return (100 * share).toFixed(1);
  const z2 = 1.96 ** 2 / count;
  const spread = Math.sqrt(z2 * share * (1 - share) + z2 ** 2 / 4);
  const [low, high] = [-spread, spread].map((by) => (100 * (share + z2 / 2 + by)) / (1 + z2));
  return `${(100 * share).toFixed(1)} (${Math.abs(low).toFixed(0)}–${high.toFixed(0)})`;
}

export function printTable(title, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const heads = Object.keys(rows[0]);
  const body = rows.map((row) => line(Object.values(row)));
  console.log(["", title, "", line(heads), `|${"---|".repeat(heads.length)}`, ...body].join("\n"));
}
