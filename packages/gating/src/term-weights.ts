import type { Token } from "./analyzer.js";
import type { Corpus } from "./candidate.js";
import { COMMON_TERMS } from "./common-terms.js";
import type { Prompt } from "./parse-prompt.js";
import { isRoutine } from "./routine-words.js";

export interface TermWeight {
  /** How surprising it is, in nats, to find the term in a memory of this store. */
  readonly rarity: number;
  /** `rarity`, raised if the prompt repeats the term or opens with it. */
  readonly weight: number;
  /** How much of a word the term is. */
  readonly words: number;
}

// These constants were set by judgement and not fitted; the coefficients in fitted.ts absorb them.
/** The share of memories expected to hold a term that is not a common one. */
const UNCOMMON_RATE = 0.002;
const ROUTINE_RATE = 0.1;
/** General usage counts for this many memories, so that a store of one still has statistics. */
const PRIOR_MEMORIES = 60;
/** Rarity stops growing where the fitted stores end, so that thresholds hold in larger ones. */
const MAX_RARITY = 7;
const ROUTINE_DISCOUNT = 0.3;
const OPENING_BOOST = 1.3;
/** CJK pairs overlap, so a word yields more than one of them. */
const WORDS_PER_CJK_PAIR = 0.7;

let commonRates: ReadonlyMap<string, number> | undefined;

/** The weight of each of a prompt's search terms. */
export function weighTerms(prompt: Prompt, corpus: Corpus): Map<string, TermWeight> {
  return new Map(
    prompt.terms.map((term) => {
      const uses = prompt.tokens.filter((token) => token.term === term);
      const holders = (corpus.documentFrequency.get(term) ?? 0) + PRIOR_MEMORIES * priorRate(term);
      const surprise = Math.log((Math.max(corpus.size, holders) + PRIOR_MEMORIES) / holders);
      const words = wordsIn(uses[0]);
      const discount = (isRoutine(term) ? ROUTINE_DISCOUNT : 1) * Math.sqrt(specificity(term));
      const rarity = Math.min(surprise, MAX_RARITY) * discount * words;
      const boost = prompt.openingTerms.has(term) ? OPENING_BOOST : 1;
      return [term, { rarity, weight: rarity * boost * (1 + Math.log(uses.length) / 2), words }];
    }),
  );
}

/** From 0 for a term that any text about software may hold, to 1 for one that few do. */
export function specificity(term: string): number {
  return Math.log(priorRate(term)) / Math.log(UNCOMMON_RATE);
}

function wordsIn(token: Token | undefined): number {
  return token?.shape === "cjk" ? WORDS_PER_CJK_PAIR : 1;
}

function priorRate(term: string): number {
  commonRates ??= new Map(
    COMMON_TERMS.flatMap(({ rate, terms }) => terms.split(/\s+/).map((t) => [t, rate] as const)),
  );
  return Math.max(commonRates.get(term) ?? UNCOMMON_RATE, isRoutine(term) ? ROUTINE_RATE : 0);
}
