import { isTestFile } from "../graph/test-files.js";
import { Field } from "../terms/term-key.js";
import type { IndexedFile } from "../tree/entry.js";
import { howFarFromCode, isPeripheral } from "./file-kinds.js";
import { mentions, pathScores } from "./match-paths.js";
import type { Matches } from "./match-query.js";
import type { Query } from "./parse-query.js";

/** The evidence that a file is the one asked for, each from 0 to about 1. */
export interface Signals {
  /** BM25 of the whole file, favouring the query's rarest words. */
  text: number;
  /** BM25 for the query's first line alone. */
  subject: number;
  /** BM25 for the query without its pasted code and output. */
  prose: number;
  /** Words that are adjacent in both, as in a quoted error message. */
  phrase: number;
  /** Words that are apart in the query and one identifier in the file. */
  compound: number;
  /** The query's words in the file's path. */
  path: number;
  /** The query spells out the file's path or module. */
  mention: number;
  /** The file defines a symbol that the query names. */
  symbol: number;
  /** The query is little more than the name of the file, or of something in it. */
  lookup: number;
  /** What the best lexical matches depend on, by personalised PageRank. */
  graph: number;
  /** Larger files hold more of what anyone looks for. */
  size: number;
  test: number;
  /** 1 for prose and data, and less for styles, templates and settings. */
  document: number;
  /** It lies among built, vendored or example code. */
  peripheral: number;
}

/** Signals whose raw size means nothing, and which are given as a share of the best file's. */
const RELATIVE = ["text", "subject", "prose", "phrase", "compound", "path", "symbol"] as const;
/** BM25's constants. Of those tried on the localisation set, none was clearly better. */
const K1 = 1.2;
const B = 0.6;
/** A query this short that speaks of tests wants them. */
const MAX_TEST_QUERY_WORDS = 6;
/** Using a name that is looked up counts for this much of defining it. Not measured. */
const USE_OF_NAME = 0.5;

/** Every signal but `graph`, for each file. */
export function signalsOf(
  query: Query,
  files: readonly IndexedFile[],
  matches: Matches,
): Signals[] {
  const meanWords = files.reduce((sum, { digest }) => sum + digest.wordCount, 0) / files.length;
  const paths = pathScores(matches.terms, files);
  const mentioned = mentions(query, files);
  const wantsTests =
    query.length <= MAX_TEST_QUERY_WORDS && query.terms.some(({ text }) => text === "test");

  const all = files.map(({ path, family, digest }, at) => {
    const hits = matches.hits[at] ?? [];
    const mention = mentioned[at] ?? 0;
    const signals: Signals = {
      text: 0,
      subject: 0,
      prose: 0,
      phrase: 0,
      compound: 0,
      path: paths[at] ?? 0,
      mention,
      symbol: 0,
      lookup: mention / query.length,
      graph: 0,
      size: Math.log1p(digest.wordCount) / 10,
      test: Number(!wantsTests && isTestFile(path)),
      document: family ? 0 : howFarFromCode(path),
      peripheral: Number(isPeripheral(path)),
    };
    for (const { term, slot } of hits) {
      const { field, rarity, emphasis } = term;
      const bm25 = rarity * saturate(digest.countAt(slot), digest.wordCount / meanWords);
      if (field === Field.word) {
        signals.text += bm25 * emphasis * rarity;
        signals.prose += bm25 * term.inProse;
        if (term.inSubject) signals.subject += bm25;
        if (term.form === "joined") signals.compound += bm25 * emphasis;
        if (term.form === "whole" && query.length === 1) {
          signals.lookup = Math.max(signals.lookup, USE_OF_NAME);
        }
      } else if (field === Field.pair) {
        signals.phrase += bm25 * term.count;
      } else if (field === Field.defines) {
        signals.symbol += (rarity * emphasis) / term.files;
        if (term.form === "code" || query.length === 1) {
          const alone = 1 / Math.sqrt(term.files);
          const used = query.length === 1 ? USE_OF_NAME : 0;
          signals.lookup = Math.max(signals.lookup, (used + alone) / query.length);
        }
      }
    }
    return signals;
  });
  const matched = all.filter(({ path }, at) => path > 0 || matches.hits[at]?.length);
  for (const name of RELATIVE) makeRelative(matched, name);
  return all;
}

/** Turns one signal of every file into a share of the best. */
function makeRelative(all: readonly Signals[], name: keyof Signals): void {
  const best = all.reduce((most, signals) => Math.max(most, signals[name]), 0);
  if (best > 0) for (const signals of all) signals[name] /= best;
}

/** BM25's term frequency factor, for a text `relativeLength` times as long as the mean. */
export function saturate(count: number, relativeLength = 1): number {
  return (count * (K1 + 1)) / (count + K1 * (1 - B + B * relativeLength));
}
