const RIDGE = 0.3;
const MAX_STEPS = 30;

/** Weighted logistic regression of `relevant` on the named features, by Newton's method. */
export function fitLogistic(examples, names) {
  const size = names.length + 1;
  const inputs = examples.map(({ features }) =>
    Float64Array.of(1, ...names.map((n) => features[n])),
  );
  const beta = new Float64Array(size);
  for (let step = 0; step < MAX_STEPS; step++) {
    // Each row of the Hessian is followed by that row of the gradient.
    const system = Array.from({ length: size }, () => new Float64Array(size + 1));
    for (let i = 1; i < size; i++) [system[i][i], system[i][size]] = [RIDGE, -RIDGE * beta[i]];
    examples.forEach(({ relevant, weight }, index) => {
      const x = inputs[index];
      let logit = 0;
      for (let i = 0; i < size; i++) logit += x[i] * beta[i];
      const p = 1 / (1 + Math.exp(-logit));
      for (let i = 0; i < size; i++) {
        const row = system[i];
        const curvature = weight * p * (1 - p) * x[i];
        for (let j = 0; j < size; j++) row[j] += curvature * x[j];
        row[size] += weight * (Number(relevant) - p) * x[i];
      }
    });
    const change = solve(system);
    for (let i = 0; i < size; i++) beta[i] += change[i];
    if (change.every((by) => Math.abs(by) < 0.01)) break;
  }
  const [intercept, ...slopes] = [...beta].map((value) => Number(value.toFixed(2)));
  return { intercept, coefficients: Object.fromEntries(names.map((n, i) => [n, slopes[i]])) };
}

export function predict({ intercept, coefficients }, features) {
  let logit = intercept;
  for (const name in coefficients) logit += coefficients[name] * features[name];
  return 1 / (1 + Math.exp(-logit));
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(system) {
  system.forEach((pivot, i) => {
    for (const row of system.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i];
      for (let j = i; j < row.length; j++) row[j] -= factor * pivot[j];
    }
  });
  return system.map((row, i) => row.at(-1) / row[i]);
}
