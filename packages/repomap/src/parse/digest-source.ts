import type { Language } from "../languages/language.js";
import { encodeDigest } from "../terms/digest.js";
import { indexTerms } from "../terms/index-terms.js";
import { NO_TAGS } from "./tags.js";

export interface Source {
  readonly text: string;
  readonly language?: Language;
}

export interface Digested {
  readonly bytes: Uint8Array;
  /** The parser gave up, so the file is searchable as text only. */
  readonly unparsed: boolean;
}

export async function digestSource({ text, language }: Source): Promise<Digested> {
  const tags = language
    ? await (await import("./parse-tags.js")).parseTags(text, language)
    : NO_TAGS;
  const lines = text.replace(/\n$/, "").split("\n");
  const known = tags ?? NO_TAGS;
  const terms = indexTerms(lines, known, language !== undefined);
  return { bytes: encodeDigest(terms, lines.length, known), unparsed: !tags };
}
