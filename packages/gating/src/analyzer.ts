import { stemmer } from "stemmer";
import { STOP_WORDS } from "./stop-words.js";

/** The parts of a memory that it is found by. */
export interface Searchable {
  readonly title: string;
  readonly text: string;
  readonly files: readonly string[];
}

/** A word, a whole identifier such as `claimJob` or `cart.js`, or two adjacent CJK characters. */
export interface Token {
  /** Lower-case letters and digits only, so it is never search syntax. */
  readonly term: string;
  readonly shape: "word" | "identifier" | "cjk";
}

/** A memory is matched by its opening, so that a huge one does not match everything. */
const MAX_TITLE_CHARACTERS = 600;
const MAX_TEXT_CHARACTERS = 2000;
const MAX_FILES = 20;
const MAX_TERM_CHARACTERS = 64;

const CJK = "\\p{scx=Han}\\p{scx=Hiragana}\\p{scx=Katakana}\\p{scx=Hangul}";
const CJK_RUN = `(?:(?=\\p{L})[${CJK}])+`;
const WORD = `(?:(?![${CJK}])[\\p{L}\\p{M}\\p{N}])+`;
const CHUNK = new RegExp(`(${CJK_RUN})|${WORD}(?:(?:[_.-]|__|::)${WORD})*`, "gu");
const CASE_BOUNDARY = /(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|[_.:-]+/u;

/** Turns a memory into the terms it is found by. `version` changes whenever those terms do. */
export const analyzer = {
  version: 1,
  termsOf(memory: Searchable): string[] {
    const { title, text, files } = fieldsOf(memory);
    return [...title, ...text, ...files].map((token) => token.term);
  },
};

export function fieldsOf({ title, text, files }: Searchable): Record<keyof Searchable, Token[]> {
  const paths = tokenize(files.slice(0, MAX_FILES).join(" ").slice(0, MAX_TEXT_CHARACTERS));
  return {
    title: tokenize(title.slice(0, MAX_TITLE_CHARACTERS)),
    text: tokenize(
      `${title.slice(MAX_TITLE_CHARACTERS, MAX_TEXT_CHARACTERS)} ${text.slice(0, MAX_TEXT_CHARACTERS)}`,
    ),
    files: [...new Map(paths.map((token) => [token.term, token])).values()],
  };
}

/** Tokens in reading order. An identifier yields its words, and then itself. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const [chunk, cjkRun] of text.normalize("NFKC").matchAll(CHUNK)) {
    if (cjkRun) {
      for (const term of bigrams(cjkRun)) tokens.push({ term, shape: "cjk" });
      continue;
    }
    if (chunk.length > 2 * MAX_TERM_CHARACTERS) continue;
    const words = chunk.split(CASE_BOUNDARY).map(fold);
    for (const word of words) {
      if (isTopical(word)) tokens.push({ term: stemmer(word), shape: "word" });
    }
    const whole = words.join("");
    if (words.length > 1 && isTopical(whole)) {
      tokens.push({ term: stemmer(whole), shape: "identifier" });
    }
  }
  return tokens;
}

function isTopical(word: string): boolean {
  return word.length > 1 && word.length <= MAX_TERM_CHARACTERS && !STOP_WORDS.has(word);
}

/** Lower case, without the accents of Latin letters. */
function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[a-z0-9]*$/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

/** These scripts mark no word boundaries, or join particles to words, so pairs stand for words. */
function bigrams(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}
