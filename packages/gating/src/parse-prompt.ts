import { type Token, tokenize } from "./analyzer.js";
import { isRoutine } from "./routine-words.js";

export interface Prompt {
  /** The part of the prompt that is judged: bounded in size, and without run tags. */
  readonly text: string;
  /** Distinct terms to search a store for. Empty if the prompt names no topic. */
  readonly terms: readonly string[];
  /** Every token of `text`, in reading order. */
  readonly tokens: readonly Token[];
}

/** A long prompt is mostly pasted material, with the request before or after it. */
const EDGE_CHARACTERS = 1000;
/** Bounds the cost of a search. */
const MAX_TERMS = 48;
/** A tag such as `[run 3f9a1c0e7b2d]`, which tools append to make a prompt unique. */
const RUN_TAG = /\[[\w -]{0,20}\b(?=[a-f-]*\d|[a-f]{12})[\da-f][\da-f-]{7,63}\]/gi;

/** Reads any text, of any size, in bounded time. */
export function parsePrompt(raw: string): Prompt {
  const text = edgesOf(raw).trim();
  const tokens = tokenize(text);
  const distinct = [...new Set(tokens.map((token) => token.term))];
  if (distinct.every(isRoutine)) return { text, terms: [], tokens };
  if (distinct.length <= MAX_TERMS) return { text, terms: distinct, tokens };
  const topical = distinct.filter((term) => !isRoutine(term));
  const ends = [...topical.slice(0, MAX_TERMS * 0.75), ...topical.slice(-MAX_TERMS * 0.25)];
  return { text, terms: [...new Set(ends)], tokens };
}

function edgesOf(raw: string): string {
  const untagged = (part: string): string => part.replace(RUN_TAG, "").trim();
  const head = untagged(raw.slice(0, 3 * EDGE_CHARACTERS));
  if (raw.length <= 3 * EDGE_CHARACTERS && head.length <= 2 * EDGE_CHARACTERS) return head;
  const tail = untagged(raw.slice(-2 * EDGE_CHARACTERS));
  return `${head.slice(0, EDGE_CHARACTERS)}\n${tail.slice(-EDGE_CHARACTERS)}`;
}
