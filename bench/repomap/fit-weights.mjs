// Fits a softmax over each case's candidates, so that the changed files get the most probability.
const STEPS = 120;
const LEARNING_RATE = 2;
const MOMENTUM = 0.85;
const PENALTY = 0.5;

/** A weight for each of `names`. A project counts by the root of its cases, so that none dominates. */
export function fitWeights(rows, names) {
  const cases = rows.map(({ project, files, candidates }) => ({
    influence: rows.filter((row) => row.project === project).length ** -0.5,
    wanted: candidates.map(({ path }) => Number(files.includes(path)) / files.length),
    values: candidates.map(({ signals }) => names.map((name) => signals[name])),
  }));
  const totalInfluence = sum(cases.map(({ influence }) => influence));
  const weights = names.map(() => 0);
  const velocity = names.map(() => 0);

  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => (PENALTY * weight) / cases.length);
    for (const { influence, wanted, values } of cases) {
      const odds = values.map((row) => Math.exp(dot(row, weights)));
      const scale = sum(wanted) / sum(odds);
      values.forEach((row, at) => {
        const error = ((odds[at] * scale - wanted[at]) * influence) / totalInfluence;
        for (let name = 0; name < row.length; name++) gradient[name] += error * row[name];
      });
    }
    gradient.forEach((slope, at) => {
      velocity[at] = MOMENTUM * velocity[at] - LEARNING_RATE * slope;
      weights[at] += velocity[at];
    });
  }
  return Object.fromEntries(names.map((name, at) => [name, weights[at]]));
}

export function scoreOf({ signals }, weights) {
  return sum(Object.entries(weights).map(([name, weight]) => weight * signals[name]));
}

function dot(a, b) {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
