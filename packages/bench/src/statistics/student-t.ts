/** Halvings of a right angle. These leave an error in t of about one part in a billion. */
const BISECTIONS = 36;

/** The t for which Student's distribution has `coverage` between -t and t. `degrees` is whole. */
export function criticalT(coverage: number, degrees: number): number {
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = (low + high) / 2;
    if (coverageAt(middle, degrees) < coverage) low = middle;
    else high = middle;
  }
  return Math.sqrt(degrees) * Math.tan(high);
}

/** The finite series for whole degrees of freedom, where `angle` is atan(t / sqrt(degrees)). */
function coverageAt(angle: number, degrees: number): number {
  const cosine = Math.cos(angle);
  const isOdd = degrees % 2 === 1;
  let term = isOdd ? cosine : 1;
  let series = 0;
  for (let power = degrees % 2; power < degrees; power += 2) {
    series += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
