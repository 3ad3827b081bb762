import { append } from "../append.js";
import { Field } from "../terms/term-key.js";
import { identifiersIn, isAscii, termsOf } from "../terms/words.js";
import type { IndexedFile } from "../tree/entry.js";
import type { WeighedTerm } from "./match-query.js";
import type { Query } from "./parse-query.js";

/** A dotted module name is more often an import in someone's example than the place of the fault. */
const MODULE_MENTION_WEIGHT = 0.3;
const MAX_PARTS = 40;

/** For each file, the weight of the query's words that are in its path. */
export function pathScores(terms: readonly WeighedTerm[], files: readonly IndexedFile[]): number[] {
  const words = new Map(terms.filter((t) => t.field === Field.word).map((t) => [t.text, t]));
  // Splitting every path would take longer than all the other signals together.
  const starts = [...words.keys()].map((word) => word.slice(0, Math.max(2, word.length - 1)));
  const mayMatch = new RegExp([...starts.filter(isAscii), "[\\u0080-\\uffff]"].join("|"), "i");
  const bySegment = new Map<string, WeighedTerm[]>();
  const termsIn = (segment: string): WeighedTerm[] => {
    const found =
      bySegment.get(segment) ??
      identifiersIn(segment)
        .flatMap(termsOf)
        .flatMap((word) => words.get(word) ?? []);
    bySegment.set(segment, found);
    return found;
  };
  return files.map(({ path }) => {
    if (!mayMatch.test(path.replaceAll("_", ""))) return 0;
    const found = new Set(moduleOf(path).split("/").flatMap(termsIn));
    return [...found].reduce((sum, t) => sum + t.rarity * (t.count + Number(t.inSubject)), 0);
  });
}

/** For each file, how surely the query names it: as `a/b.py`, `b.py` or the module `a.b`. */
export function mentions({ paths }: Query, files: readonly IndexedFile[]): number[] {
  const scores = files.map(() => 0);
  if (paths.length === 0) return scores;
  const byEnding = new Map<string, { at: number; parts: string[] }[]>();
  files.forEach(({ path }, at) => {
    for (const name of new Set([path, moduleOf(path)])) {
      const parts = name.toLowerCase().split(/[./]/).filter(Boolean);
      append(byEnding, parts.slice(-2).join("/"), { at, parts });
    }
  });

  for (const mention of paths) {
    for (let end = Math.min(mention.length, MAX_PARTS); end >= 2; end--) {
      const named = mention.slice(0, end);
      const candidates = (byEnding.get(named.slice(-2).join("/")) ?? []).map((each) => ({
        at: each.at,
        shared: sharedEnd(each.parts, named),
      }));
      const longest = candidates.reduce((most, { shared }) => Math.max(most, shared), 0);
      const best = candidates.filter(({ shared }) => shared === longest);
      for (const { at } of best) {
        const isFileName = files[at]?.path.toLowerCase().endsWith(`.${named.at(-1)}`);
        const score = (isFileName ? 1 : MODULE_MENTION_WEIGHT) / best.length;
        scores[at] = Math.max(scores[at] ?? 0, score);
      }
      if (best.length > 0) break;
    }
  }
  // A traceback names a dozen files, and so says less of each.
  const total = scores.reduce((sum, score) => sum + score, 0);
  return scores.map((score) => score / Math.sqrt(Math.max(1, total)));
}

function moduleOf(path: string): string {
  return path.replace(/(\/(__init__|index|mod))?\.[^./]*$/, "");
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let length = 0;
  while (length < a.length && a.at(-1 - length) === b.at(-1 - length)) length++;
  return length;
}
