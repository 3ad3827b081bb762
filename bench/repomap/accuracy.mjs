// Does the map put first the files that a real fix changed?
//
//   node bench/repomap/accuracy.mjs SET_DIR SOURCES_DIR
//
// SET_DIR holds cases.jsonl and packages.json. Each package is fetched into SOURCES_DIR once.
import { readFileSync } from "node:fs";
import path from "node:path";
import { openRepoIndex } from "@contextmesh/repomap";
import { fitWeights, scoreOf } from "./fit-weights.mjs";
import { fetchSources, readPackages } from "./sources.mjs";

const ORDERS = ["alphabetical", "pagerank", "lexical", "personalised"];
const CUTS = [1, 5, 10];
/** Refitted weights reorder this many files. A fix outside them counts as missed. */
const CANDIDATES = 50;
const FOREIGN_STEP = 8;
const UNFITTED = ["lookup", "document", "peripheral"];
const ABLATIONS = {
  nothing: [],
  graph: ["graph"],
  path: ["path"],
  "subject, prose": ["subject", "prose"],
  mention: ["mention"],
  symbol: ["symbol"],
  "phrase, compound": ["phrase", "compound"],
  "size, test": ["size", "test"],
};

const [setDir, sourcesDir] = process.argv.slice(2);
if (!sourcesDir) throw new Error("Usage: accuracy.mjs SET_DIR SOURCES_DIR");
const cases = readFileSync(path.join(setDir, "cases.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);

const rows = [];
/** Whether each title from another project got an answer, where it should have got one line. */
const strays = [];
for (const entry of readPackages(setDir)) rows.push(...(await runPackage(entry)));
const projects = [...new Set(rows.map(({ project }) => project))];
const signals = Object.keys(rows[0].candidates[0].signals).filter(
  (name) => !UNFITTED.includes(name),
);

console.log(`${rows.length} cases, with the shipped weights, which were fitted on all of them`);
console.table(
  Object.fromEntries(
    ORDERS.map((order) => [order, accuracy(rows.map(({ ranks }) => ranks[order]))]),
  ),
);

console.log("With each project left out of the fit, and these signals left out of the ranking");
const ablated = Object.entries(ABLATIONS).map(([label, without]) => [
  label,
  leaveOneOut(signals.filter((name) => !without.includes(name))),
]);
console.table(Object.fromEntries(ablated.map(([label, ranks]) => [label, accuracy(ranks)])));

const [[, heldOut]] = ablated;
const of = (project) => heldOut.filter((_, at) => rows[at].project === project);
console.table(
  Object.fromEntries(
    projects.map((name) => [name, { cases: of(name).length, ...accuracy(of(name)) }]),
  ),
);
console.log(
  "Fitted on all:",
  Object.entries(fitWeights(rows, signals))
    .map(([name, weight]) => `${name} ${weight.toFixed(1)}`)
    .join(", "),
);
console.log(`Refused as not about the code: ${rows.filter(({ matched }) => !matched).length}`);
console.log(
  `Titles of other projects' issues answered: ${share(strays, Boolean)}% of ${strays.length}`,
);
console.log(
  `Source of a changed file in the default answer: ${share(rows, ({ shown }) => shown)}%`,
);

async function runPackage(entry) {
  const root = fetchSources(entry, sourcesDir);
  const index = await openRepoIndex({ root, cache: path.join(sourcesDir, "cache", entry.name) });
  const mine = cases.filter(
    (each) => each.package.name === entry.name && each.package.version === entry.version,
  );
  const fixed = {
    alphabetical: await index.rank("", { order: "alphabetical" }),
    pagerank: await index.rank("", { order: "pagerank" }),
  };
  const results = [];
  for (const { query, files } of mine) {
    const lexical = await index.rank(query, { order: "lexical" });
    const ranked = { ...fixed, lexical, personalised: await index.rank(query) };
    const { matched, text } = await index.map({ query });
    results.push({
      project: entry.name,
      files,
      matched,
      shown: files.some((file) => text.includes(`## ${file}:`)),
      candidates: ranked.personalised.slice(0, CANDIDATES),
      ranks: Object.fromEntries(ORDERS.map((order) => [order, rankOf(files, ranked[order])])),
    });
  }
  const foreign = cases.filter((each) => each.package.name !== entry.name);
  for (const { query } of foreign.filter((_, at) => at % FOREIGN_STEP === 0)) {
    strays.push((await index.map({ query: query.split("\n")[0] })).matched);
  }
  await index.close();
  return results;
}

function leaveOneOut(names) {
  const weights = new Map(
    projects.map((out) => [
      out,
      fitWeights(
        rows.filter(({ project }) => project !== out),
        names,
      ),
    ]),
  );
  return rows.map(({ project, files, candidates }) => {
    const score = (candidate) => scoreOf(candidate, weights.get(project));
    return rankOf(
      files,
      candidates.toSorted((a, b) => score(b) - score(a)),
    );
  });
}

/** How far down one must read to have seen every changed file. */
function rankOf(files, ranked) {
  return Math.max(
    ...files.map((file) => ranked.findIndex((each) => each.path === file) + 1 || Infinity),
  );
}

function accuracy(ranks) {
  return Object.fromEntries(CUTS.map((cut) => [`Acc@${cut}`, share(ranks, (rank) => rank <= cut)]));
}

function share(items, holds) {
  return Number(((100 * items.filter(holds).length) / items.length).toFixed(1));
}
