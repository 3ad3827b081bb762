const Z_95 = 1.96;

/** With its Wilson interval. */
export function share(hits, total) {
  const centre = (hits + Z_95 ** 2 / 2) / (total + Z_95 ** 2);
  const margin =
    (Z_95 * Math.sqrt((hits * (total - hits)) / total + Z_95 ** 2 / 4)) / (total + Z_95 ** 2);
  const [value, low, high] = [hits / total, centre - margin, centre + margin].map((part) =>
    Math.round(part * 100),
  );
  return `${hits} of ${total} (${value}%, 95% interval ${low} to ${high})`;
}
