import type { GraphNode } from "../graph.js";

/** Finds the words of forgotten memories in other text. */
export interface Echoes {
  foundIn(text: string): boolean;
  /** `text` with each echo replaced by a marker. */
  erase(text: string): string;
}

/** This many words in a row are a quotation rather than chance. No measurement chose it. */
const QUOTE_WORDS = 5;
const MARKER = "[forgotten]";
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** An echo is a run of words quoted from one of `passages`, or a single one of `telltales`. */
export function echoesOf(passages: readonly string[], telltales: readonly string[] = []): Echoes {
  const phrases = new Set(telltales);
  const lengths = new Set(telltales.length > 0 ? [1] : []);
  for (const words of passages.map(wordsOf).filter((each) => each.length > 0)) {
    const length = Math.min(QUOTE_WORDS, words.length);
    lengths.add(length);
    for (let at = 0; at + length <= words.length; at += 1) {
      phrases.add(words.slice(at, at + length).join(" "));
    }
  }
  const openers = new Set([...phrases].map((phrase) => phrase.split(" ", 1)[0]));

  /** For each word of `text`, whether it is part of an echo. */
  function echoed(text: string): boolean[] {
    const words = wordsOf(text);
    const flags = words.map(() => false);
    words.forEach((word, at) => {
      for (const length of openers.has(word) ? lengths : []) {
        if (phrases.has(words.slice(at, at + length).join(" "))) flags.fill(true, at, at + length);
      }
    });
    return flags;
  }

  function erase(text: string): string {
    const flags = echoed(text);
    let kept = "";
    let from = 0;
    [...text.matchAll(WORD)].forEach(({ index, 0: word }, at) => {
      if (!flags[at]) return;
      if (!flags[at - 1]) kept += text.slice(from, index) + MARKER;
      from = index + word.length;
    });
    return kept + text.slice(from);
  }

  return { foundIn: (text) => echoed(text).includes(true), erase };
}

export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}

export function wordingOf({ title, text }: GraphNode): string[] {
  return [title, text];
}
