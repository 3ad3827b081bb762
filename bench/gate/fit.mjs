// node bench/gate/fit.mjs RECALL_SET MODEL_FOLDER [--ablate] [--write]
// Fits the gate's models and thresholds, and reports how they do on a project left out of the fit.
import fs from "node:fs";
import { parseArgs } from "node:util";
import { addVectors } from "./cached-embedder.mjs";
import { fitLogistic, predict } from "./logistic.mjs";
import { readLabelledSet, readRecallSet } from "./read-sets.mjs";
import { percent, printTable, sum } from "./statistics.mjs";
import { lookupsOf, trialsOf } from "./trials.mjs";

const TARGET = new URL("../../packages/gating/src/fitted.ts", import.meta.url);
/** The promise is 90%. The rest is a margin for projects unlike these. */
const SILENCE = { lexical: 0.93, hybrid: 0.9125 };
const WHOLE = 380;
const GROUPS = {
  "BM25 and shared words": ["match", "sharedWords", "thin"],
  coverage: ["requestCoverage", "summaryCoverage"],
  phrases: ["phrases"],
  paths: ["pathMatch", "fileNamed"],
  "margin over the store": ["lookalikes", "uniquePairs", "background", "similarityMargin"],
  lengths: ["promptWeight", "memoryLength", "breadth", "storeSize"],
};
const WORDS = [...Object.values(GROUPS).flat(), "lookup"].filter(
  (name) => name !== "similarityMargin",
);
const MODELS = {
  // These two gain nothing without a similarity beside them.
  lexical: WORDS.filter((name) => !["uniquePairs", "breadth"].includes(name)),
  hybrid: [...WORDS, "similarity"],
  reworded: ["similarity", "similarityMargin", "promptWeight", "storeSize"],
};

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { ablate: { type: "boolean" }, write: { type: "boolean" } },
});
if (positionals.length !== 2) throw new Error("Usage: fit.mjs RECALL_SET MODEL_FOLDER");
const commits = readRecallSet(positionals[0]);
const written = readLabelledSet("written.txt");
for (const project of commits) project.prompts.push(...lookupsOf(project));
await addVectors([...commits, ...written], positionals[1]);

const inSet = (set, projects, sizes) =>
  projects.flatMap((project, fold) => trialsOf(project, sizes).map((t) => ({ ...t, set, fold })));
const trials = [
  ...inSet("commits", commits, [1, 8, 50, WHOLE]),
  ...inSet("written", written, [1, 5, 20]),
];

const thresholds = {};
for (const mode of ["lexical", "hybrid"]) {
  const results = leaveOneOut(mode);
  thresholds[mode] = thresholdOf(results, SILENCE[mode]);
  const stores = [...new Set(results.map(({ set, size }) => `${set}, ${size}`))];
  const rowOf = (label, keep) => ({ label, ...figures(results.filter(keep), thresholds[mode]) });
  printTable(`${mode}, one project left out, threshold ${thresholds[mode]}`, [
    ...stores.map((store) => rowOf(store, ({ set, size }) => `${set}, ${size}` === store)),
    ...commits.map(({ name }) => rowOf(name, (r) => r.project === name && r.size === WHOLE)),
  ]);
  const whole = results.filter((result) => result.size === WHOLE);
  const choices = [0.85, 0.9, 0.925, 0.95].map((silence) => thresholdOf(results, silence));
  printTable(
    `${mode}, other thresholds`,
    choices.map((threshold) => ({ threshold, ...figures(whole, threshold) })),
  );
  printTable(`${mode}, calibration on whole stores`, calibration(results));
  if (flags.ablate) printTable(`${mode}, without each group of features`, ablation(mode));
}
const fitted = { ...fitModels("lexical", trials), ...fitModels("hybrid", trials) };
console.log(fitted);
if (flags.write) {
  fs.writeFileSync(
    TARGET,
    `// Written by bench/gate/fit.mjs. Fit again after any change to the analyzer or the features.

/** Logistic models of relevance. */
export const FITTED = ${JSON.stringify(fitted, null, 2)};

/** Set for ${100 * SILENCE.lexical}% and ${100 * SILENCE.hybrid}% silence on unrelated prompts of a project left out of the fit. */
export const PUSH_THRESHOLDS = ${JSON.stringify(thresholds)};\n`,
  );
}

function fitModels(mode, training, without = []) {
  const examples = training.flatMap((trial) =>
    trial.candidates[mode]
      .filter(({ features }) => trial.kind !== "lookup" || features.lookup)
      .filter(({ features }) => mode === "lexical" || features.similarity !== undefined)
      .map((candidate) => ({ ...candidate, weight: weightOf(trial, candidate) })),
  );
  const fit = (name, from) => [
    name,
    fitLogistic(
      from,
      MODELS[name].filter((n) => !without.includes(n)),
    ),
  ];
  const byWords = fit(
    mode,
    examples.filter(({ features }) => features.match > 0),
  );
  return Object.fromEntries(
    mode === "hybrid"
      ? [
          byWords,
          fit(
            "reworded",
            examples.filter(({ features }) => !features.lookup),
          ),
        ]
      : [byWords],
  );
}

/** A prompt counts about once over its stores. A small store less often holds what a prompt needs. */
function weightOf({ set, size }, { relevant }) {
  const share = set === "written" || size === WHOLE ? 1 : 1 / 3;
  return relevant ? share * Math.min(1, size / 100) ** 0.35 : share;
}

function leaveOneOut(mode, without) {
  return commits.flatMap((_, fold) => {
    const models = fitModels(
      mode,
      trials.filter((trial) => trial.fold !== fold),
      without,
    );
    const probabilityOf = ({ features }) => {
      if (mode === "hybrid" && features.similarity === undefined) return 0;
      const byWords = features.match > 0 ? predict(models[mode], features) : 0;
      const isReworded = models.reworded && features.sharedWords <= Math.log1p(1);
      return Math.max(byWords, isReworded ? predict(models.reworded, features) : 0);
    };
    return trials
      .filter((trial) => trial.fold === fold)
      .map((trial) => {
        const scored = trial.candidates[mode].map((c) => ({ ...c, p: probabilityOf(c) }));
        const top = scored.sort((a, b) => b.p - a.p).slice(0, 3);
        return { ...trial, top, best: top[0]?.p ?? 0, hit: top.find((c) => c.relevant)?.p ?? 0 };
      });
  });
}

/** The mean of the five scores around the quantile, which is steadier than any one of them. */
function thresholdOf(results, silence) {
  const hard = results.filter((r) => r.size === WHOLE && r.kind === "unrelated-same-project");
  const bests = hard.map((result) => result.best).sort((a, b) => a - b);
  const at = Math.round(silence * bests.length);
  return Number((sum(bests.slice(at - 3, at + 2), (best) => best) / 5).toFixed(2));
}

function figures(results, threshold) {
  const of = (kind) => results.filter((result) => result.kind === kind);
  const silent = (kind) => percent(of(kind), (result) => result.best < threshold);
  return {
    "top 3": percent(of("related"), (result) => result.hit > 0),
    sent: percent(of("related"), (result) => result.hit >= threshold),
    "lookups sent": percent(of("lookup"), (result) => result.hit >= threshold),
    "silent: same project": silent("unrelated-same-project"),
    "other project": silent("unrelated-other"),
    chore: silent("chore"),
  };
}

function calibration(results) {
  const judged = results
    .filter((r) => r.size === WHOLE && r.kind !== "lookup")
    .flatMap((r) => r.top);
  const edges = [0, 0.05, 0.2, 0.4, 0.6, 0.8, 1];
  return edges.slice(1).map((high, index) => {
    const bin = judged.filter(({ p }) => p > edges[index] && p <= high);
    return {
      probability: `${edges[index]} to ${high}`,
      candidates: bin.length,
      predicted: ((100 * sum(bin, ({ p }) => p)) / bin.length).toFixed(1),
      relevant: percent(bin, ({ relevant }) => relevant),
    };
  });
}

/** Each variant gets its own threshold, so that all are compared at equal silence. */
function ablation(mode) {
  return [["nothing", []], ...Object.entries(GROUPS)].map(([without, names]) => {
    const results = leaveOneOut(mode, names).filter((result) => result.size === WHOLE);
    return { without, ...figures(results, thresholdOf(results, SILENCE[mode])) };
  });
}
