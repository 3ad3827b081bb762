import { RepoMapError } from "../error.js";
import type { Links } from "../graph/links.js";
import type { IndexedFile } from "../tree/entry.js";
import { type Hit, matchQuery, type WeighedTerm } from "./match-query.js";
import { parseQuery } from "./parse-query.js";
import { personalisedPageRank } from "./personalised-pagerank.js";
import { type Signals, scaled, signalsOf } from "./signals.js";

const ORDERS = ["personalised", "lexical", "pagerank", "alphabetical"] as const;

/**
 * `lexical` ranks by the query's words, and `personalised` adds a PageRank walk from the best of
 * those. `pagerank` and `alphabetical` ignore the query.
 */
export type Order = (typeof ORDERS)[number];

export interface Candidate {
  readonly file: IndexedFile;
  readonly score: number;
  readonly signals: Signals & { readonly graph: number };
  readonly hits: readonly Hit[];
}

export interface Ranking {
  /** Every file, best first. */
  readonly candidates: readonly Candidate[];
  readonly terms: readonly WeighedTerm[];
}

const WEIGHTS: Candidate["signals"] = {
  text: 0.8,
  subject: 2.8,
  passage: 1.6,
  phrase: 1.5,
  path: 2.5,
  mention: 2.5,
  symbol: 1,
  size: 1.5,
  test: -2,
  prose: -2.5,
  graph: 0.7,
};
const SEEDS = 10;

export async function rankFiles(
  links: Links,
  text: string,
  order: Order = "personalised",
): Promise<Ranking> {
  if (!ORDERS.includes(order)) {
    throw new RepoMapError(
      "BAD_OPTION",
      `order must be one of ${ORDERS.join(", ")}, got "${order}".`,
    );
  }
  const { files } = links.corpus;
  const query = parseQuery(text);
  const matches = matchQuery(query, files);
  const lexical = signalsOf(query, files, matches).map((signals, at) =>
    scored(files[at] as IndexedFile, { ...signals, graph: 0 }, matches.hits[at] ?? []),
  );
  return { candidates: await ordered(lexical, links, order), terms: matches.terms };
}

/** `candidates` come by path and sorting is stable, so that is how ties fall. */
async function ordered(candidates: Candidate[], links: Links, order: Order): Promise<Candidate[]> {
  if (order === "alphabetical") return candidates;
  if (order === "pagerank") {
    const ranks = (await import("./global-pagerank.js")).globalPageRank(links);
    const rankOf = ({ file }: Candidate): number => ranks.get(file.path) ?? 0;
    return candidates.toSorted((a, b) => rankOf(b) - rankOf(a));
  }
  const lexical = candidates.toSorted(byScore);
  if (order === "lexical") return lexical;

  const inflow = personalisedPageRank(links, seedsOf(lexical.slice(0, SEEDS)));
  const graph = scaled(candidates.map(({ file }) => Math.sqrt(inflow.get(file.path) ?? 0)));
  return candidates
    .map(({ file, signals, hits }, at) => scored(file, { ...signals, graph: graph[at] ?? 0 }, hits))
    .sort(byScore);
}

/** Scores are log odds, so their softmax is each file's chance of being the one. */
function seedsOf(best: readonly Candidate[]): Map<string, number> {
  const odds = best.map(({ score }) => Math.exp(score));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return new Map(best.map(({ file }, at) => [file.path, (odds[at] ?? 0) / total]));
}

function scored(file: IndexedFile, signals: Candidate["signals"], hits: readonly Hit[]): Candidate {
  let score = 0;
  for (const name in WEIGHTS) {
    score += WEIGHTS[name as keyof typeof WEIGHTS] * signals[name as keyof typeof WEIGHTS];
  }
  return { file, score, signals, hits };
}

function byScore(a: Candidate, b: Candidate): number {
  return Number(hasEvidence(b)) - Number(hasEvidence(a)) || b.score - a.score;
}

/** Whether anything ties the file to the query, beyond what kind of file it is. */
export function hasEvidence({ hits, signals }: Candidate): boolean {
  return hits.length > 0 || signals.path > 0 || signals.mention > 0 || signals.graph > 0;
}
