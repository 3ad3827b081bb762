import { Field } from "../terms/term-key.js";
import { identifiersIn, termsOf } from "../terms/words.js";
import type { Candidate, Ranking } from "./rank-files.js";

const FILES_CONSIDERED = 5;
/** Words this many lines apart still count as together. */
const NEAR_LINES = 30;

/**
 * How surely the query is about this tree, from 0 to 1. It is 1 when the query names a file or
 * symbol, and otherwise the largest share of its words, by rarity, that stand together somewhere.
 */
export function confidenceOf({ candidates, terms }: Ranking): number {
  const best = candidates.toSorted((a, b) => b.score - a.score).slice(0, FILES_CONSIDERED);
  const named = terms.some((t) => t.form === "code" && t.files > 0);
  if (named || candidates.some(({ signals }) => signals.mention > 0)) return 1;

  const words = terms.filter(({ field, form }) => field === Field.word && form !== "joined");
  const shares = [words, words.filter(({ inSubject }) => inSubject)].flatMap((wanted) => {
    const total = wanted.reduce((sum, { rarity }) => sum + rarity, 0);
    const rarities = new Map(wanted.map(({ text, rarity }) => [text, rarity]));
    return total > 0 ? best.map((candidate) => together(candidate, rarities) / total) : [];
  });
  return Math.min(1, Math.max(0, ...shares));
}

/** The most rarity that one stretch of the file holds, counting words in its path as everywhere. */
function together({ file, hits }: Candidate, rarities: ReadonlyMap<string, number>): number {
  const inPath = new Set(identifiersIn(file.path).flatMap(termsOf));
  const sums = new Map<number, number>();
  for (const { term, slot } of hits) {
    if (term.field !== Field.word || inPath.has(term.text)) continue;
    const steps = [...file.digest.linesAt(slot)].map((line) => Math.floor(line / NEAR_LINES));
    for (const step of new Set(steps.flatMap((each) => [each, each + 1]))) {
      sums.set(step, (sums.get(step) ?? 0) + (rarities.get(term.text) ?? 0));
    }
  }
  const everywhere = [...inPath].reduce((sum, word) => sum + (rarities.get(word) ?? 0), 0);
  return everywhere + Math.max(0, ...sums.values());
}
