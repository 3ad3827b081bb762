import { fieldsOf } from "./analyzer.js";
import type { Candidate, Corpus, Mode } from "./candidate.js";
import type { Prompt } from "./parse-prompt.js";
import { isRoutine } from "./routine-words.js";

export interface Evidence {
  readonly mode: Mode;
  /** That the memory is relevant to the prompt. */
  readonly probability: number;
  readonly features: Readonly<Record<string, number>>;
  /** The prompt's terms that the memory holds. */
  readonly matchedTerms: readonly string[];
}

/** Judges a memory by the share of the prompt's rare terms that it holds. Not yet fitted. */
export function weighEvidence(prompt: Prompt, corpus: Corpus, { memory }: Candidate): Evidence {
  const held = new Set(Object.values(fieldsOf(memory)).flatMap((f) => f.map(({ term }) => term)));
  const rarity = (term: string): number =>
    isRoutine(term)
      ? 0
      : Math.log((corpus.size + 100) / ((corpus.documentFrequency.get(term) ?? 0) + 1));
  const total = (terms: readonly string[]): number => terms.reduce((n, t) => n + rarity(t), 0);
  const matchedTerms = prompt.terms.filter((term) => held.has(term));
  const coverage = total(matchedTerms) / (total(prompt.terms) || 1);
  return { mode: "lexical", probability: coverage, features: { coverage }, matchedTerms };
}
