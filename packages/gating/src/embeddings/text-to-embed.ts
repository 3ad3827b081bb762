import { fold } from "../analyzer.js";
import { FOREIGN_STOP_WORDS, STOP_WORDS } from "../stop-words.js";

/** About 128 word pieces, the length that MiniLM was trained on. It also bounds the time taken. */
const MAX_CHARACTERS = 500;
/** With fewer ASCII letters than this, a text is in another script. */
const MIN_ASCII_SHARE = 0.9;

/**
 * The opening of a text, as it should be embedded, or undefined if it is not English. An English
 * model finds all text in another language alike, so it must neither admit nor veto such text.
 */
export function textToEmbed(...parts: readonly string[]): string | undefined {
  const opening = parts.map((part) => part.slice(0, 2 * MAX_CHARACTERS)).join(" ");
  const text = opening.replace(/\s+/g, " ").trim().slice(0, MAX_CHARACTERS);
  return isEnglish(text) ? text : undefined;
}

function isEnglish(text: string): boolean {
  const words = text.match(/\p{L}+/gu) ?? [];
  const letters = words.join("");
  const asciiShare = letters.replace(/[^a-z]/gi, "").length / letters.length;
  const count = (list: ReadonlySet<string>): number =>
    words.filter((word) => list.has(fold(word))).length;
  return asciiShare >= MIN_ASCII_SHARE && count(FOREIGN_STOP_WORDS) <= count(STOP_WORDS);
}
