import { isTestFile } from "../graph/test-files.js";
import type { Digest } from "../terms/digest.js";
import { Field } from "../terms/term-key.js";
import type { IndexedFile } from "../tree/entry.js";
import { mentions, pathScores } from "./match-paths.js";
import type { Hit, Matches } from "./match-query.js";
import type { Query } from "./parse-query.js";

/** The evidence that a file is the one asked for. Each is about 0 to 1, except where it says. */
export interface Signals {
  /** BM25 of the whole file. */
  readonly text: number;
  /** The same, for the query's first line alone. */
  readonly subject: number;
  /** BM25 of the file's best run of lines. */
  readonly passage: number;
  /** BM25 of words that are adjacent in both, as in a quoted error message. */
  readonly phrase: number;
  /** The query's words in the file's path. */
  readonly path: number;
  /** The query spells out the file's path or module. */
  readonly mention: number;
  /** The file defines a symbol that the query names. */
  readonly symbol: number;
  /** Larger files hold more of what anyone looks for. */
  readonly size: number;
  readonly test: number;
  /** It is in no programming language. */
  readonly prose: number;
}

/** The usual BM25 constants. Others were no better. */
const K1 = 1.2;
const B = 0.75;
/** Passages are two steps long and overlap by one. */
const PASSAGE_STEP_LINES = 15;

export function signalsOf(
  query: Query,
  files: readonly IndexedFile[],
  matches: Matches,
): Signals[] {
  const meanWords = files.reduce((sum, { digest }) => sum + digest.wordCount, 0) / files.length;
  const column = (score: (hit: Hit, digest: Digest) => number): number[] =>
    scaled(
      files.map(({ digest }, at) =>
        (matches.hits[at] ?? []).reduce((sum, hit) => sum + score(hit, digest), 0),
      ),
    );
  const bm25 = ({ term, slot }: Hit, digest: Digest, field: Field): number =>
    term.field === field
      ? term.rarity * saturate(digest.countAt(slot), digest.wordCount / meanWords)
      : 0;

  const text = column((hit, digest) => hit.term.weight * bm25(hit, digest, Field.word));
  const subject = column((hit, digest) => (hit.term.inTitle ? bm25(hit, digest, Field.word) : 0));
  const phrase = column((hit, digest) => hit.term.weight * bm25(hit, digest, Field.pair));
  const symbol = column(({ term }) =>
    term.field === Field.defines ? (term.weight * term.rarity) / term.files : 0,
  );
  const passage = scaled(
    files.map(({ digest }, at) => bestPassage(digest, matches.hits[at] ?? [])),
  );
  const path = scaled(pathScores(matches.terms, files));
  const mention = mentions(query, files);
  return files.map((file, at) => ({
    text: text[at] ?? 0,
    subject: subject[at] ?? 0,
    passage: passage[at] ?? 0,
    phrase: phrase[at] ?? 0,
    path: path[at] ?? 0,
    mention: mention[at] ?? 0,
    symbol: symbol[at] ?? 0,
    size: Math.log1p(file.digest.wordCount) / 10,
    test: Number(isTestFile(file.path)),
    prose: Number(!file.family),
  }));
}

/** BM25's term frequency factor, for a text `relativeLength` times as long as the mean. */
export function saturate(count: number, relativeLength = 1): number {
  return (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));
}

function bestPassage(digest: Digest, hits: readonly Hit[]): number {
  if (hits.length === 0) return 0;
  const scores = new Float64Array(Math.floor(digest.lineCount / PASSAGE_STEP_LINES) + 2);
  for (const { term, slot } of hits) {
    if (term.field !== Field.word) continue;
    const counts = new Map<number, number>();
    for (const line of digest.linesAt(slot)) {
      const step = Math.floor(line / PASSAGE_STEP_LINES);
      counts.set(step, (counts.get(step) ?? 0) + 1);
      counts.set(step + 1, (counts.get(step + 1) ?? 0) + 1);
    }
    for (const [at, count] of counts) {
      scores[at] = (scores[at] ?? 0) + term.weight * term.rarity * saturate(count);
    }
  }
  return scores.reduce((best, score) => Math.max(best, score), 0);
}

/** As shares of the best. */
export function scaled(values: readonly number[]): number[] {
  const best = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => (best > 0 ? value / best : 0));
}
