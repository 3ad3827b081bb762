import { RepoMapError } from "../error.js";
import type { Links } from "../graph/links.js";
import { pacer } from "../pacer.js";
import type { IndexedFile } from "../tree/entry.js";
import { type Hit, matchQuery, type WeighedTerm } from "./match-query.js";
import { parseQuery, type Query } from "./parse-query.js";
import { personalisedPageRank } from "./personalised-pagerank.js";
import { type Signals, signalsOf } from "./signals.js";

const ORDERS = ["personalised", "lexical", "pagerank", "alphabetical"] as const;

/**
 * `lexical` ranks by the query's words, and `personalised` adds a PageRank walk from the best of
 * those. `pagerank` and `alphabetical` ignore the query.
 */
export type Order = (typeof ORDERS)[number];

export interface Candidate {
  readonly file: IndexedFile;
  readonly score: number;
  readonly signals: Readonly<Signals>;
  readonly hits: readonly Hit[];
}

export interface Ranking {
  /** Every file, best first. */
  readonly candidates: readonly Candidate[];
  readonly query: Query;
  readonly terms: readonly WeighedTerm[];
}

/**
 * Log odds, fitted by `bench/repomap/accuracy.mjs`. Its data has almost no tests, documents or bare
 * names, so the last four were set by trying queries on whole repositories.
 */
const WEIGHTS: Readonly<Signals> = {
  text: 1.9,
  subject: 1.2,
  prose: 2.2,
  phrase: 0.9,
  compound: 0.3,
  path: 2.4,
  mention: 2.8,
  symbol: 1.1,
  graph: 1.1,
  size: 1.1,
  lookup: 5,
  test: -5,
  document: -4,
  peripheral: -2,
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
  const matches = await matchQuery(query, files);
  const pause = pacer();
  const lexical = signalsOf(query, files, matches).map((signals, at) =>
    scored({ file: files[at] as IndexedFile, signals, hits: matches.hits[at] ?? [] }),
  );
  await pause();
  const candidates = await ordered(lexical, links, order);
  await pause();
  return { candidates, query, terms: matches.terms };
}

/** Whether anything ties the file to the query, beyond what kind of file it is. */
export function hasEvidence({ hits, signals }: Candidate): boolean {
  return hits.length > 0 || signals.path > 0 || signals.mention > 0 || signals.graph > 0;
}

/** `candidates` come by path and sorting is stable, so that is how ties fall. */
async function ordered(candidates: Candidate[], links: Links, order: Order): Promise<Candidate[]> {
  if (order === "alphabetical") return candidates;
  if (order === "pagerank") {
    const ranks = await (await import("./global-pagerank.js")).globalPageRank(links);
    const rankOf = ({ file }: Candidate): number => ranks.get(file.path) ?? 0;
    return candidates.toSorted((a, b) => rankOf(b) - rankOf(a));
  }
  const lexical = bestFirst(candidates);
  if (order === "lexical") return lexical;

  const inflow = personalisedPageRank(links, seedsOf(lexical.slice(0, SEEDS).filter(hasEvidence)));
  const most = Math.max(...inflow.values());
  const withGraph = (candidate: Candidate): Candidate => {
    const rank = inflow.get(candidate.file.path);
    if (!rank) return candidate;
    return scored({
      ...candidate,
      signals: { ...candidate.signals, graph: Math.sqrt(rank / most) },
    });
  };
  return bestFirst(lexical.map(withGraph));
}

/** Scores are log odds, so their softmax is each file's chance of being the one. */
function seedsOf(best: readonly Candidate[]): Map<string, number> {
  const odds = best.map(({ score }) => Math.exp(score));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return new Map(best.map(({ file }, at) => [file.path, (odds[at] ?? 0) / total]));
}

function scored({ file, signals, hits }: Omit<Candidate, "score">): Candidate {
  let score = 0;
  for (const name in signals) {
    const value = signals[name as keyof Signals];
    if (value !== 0) score += value * WEIGHTS[name as keyof Signals];
  }
  return { file, score, signals, hits };
}

function bestFirst(candidates: readonly Candidate[]): Candidate[] {
  const byScore = candidates.toSorted((a, b) => b.score - a.score);
  return byScore.filter(hasEvidence).concat(byScore.filter((each) => !hasEvidence(each)));
}
