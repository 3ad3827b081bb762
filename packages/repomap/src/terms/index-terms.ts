import { append } from "../append.js";
import { qualifiedName, type Tags } from "../parse/tags.js";
import { Field, pairKey, termKey } from "./term-key.js";
import { identifiersIn, termsOf, wordsOf } from "./words.js";

/** The lines on which each term of a file occurs, once for each occurrence. */
export type Occurrences = Map<number, number[]>;

interface Keys {
  readonly terms: readonly number[];
  readonly words: readonly number[];
}

const MAX_REMEMBERED_IDENTIFIERS = 50_000;
/** Splitting and stemming is most of the work, and identifiers repeat across files. */
const remembered = new Map<string, Keys>();

export function indexTerms(lines: readonly string[], tags: Tags): Occurrences {
  const occurrences: Occurrences = new Map();
  const add = (key: number, line: number): void => append(occurrences, key, line);

  lines.forEach((line, at) => {
    forEachTextKey(line, (key) => add(key, at + 1));
  });
  for (const definition of tags.definitions) {
    const { name, owner, local, startLine } = definition;
    for (const term of termsOf(name)) add(termKey(Field.nameWord, term), startLine);
    if (local) continue;
    add(termKey(Field.defines, name), startLine);
    if (owner) add(termKey(Field.defines, qualifiedName(definition)), startLine);
  }
  for (const { name, line } of tags.references) add(termKey(Field.uses, name), line);
  for (const { member } of tags.imports) if (member) add(termKey(Field.uses, member), 1);
  return occurrences;
}

/** Visits the key of every word and pair of words in a line. */
function forEachTextKey(line: string, visit: (key: number) => void): void {
  let previous: number | undefined;
  for (const identifier of identifiersIn(line)) {
    const { terms, words } = keysOf(identifier);
    for (const key of terms) visit(key);
    for (const key of words) {
      if (previous !== undefined) visit(pairKey(previous, key));
      previous = key;
    }
  }
}

function keysOf(identifier: string): Keys {
  let keys = remembered.get(identifier);
  if (!keys) {
    const toKey = (term: string): number => termKey(Field.word, term);
    keys = { terms: termsOf(identifier).map(toKey), words: wordsOf(identifier).map(toKey) };
    if (remembered.size >= MAX_REMEMBERED_IDENTIFIERS) remembered.clear();
    // A match is a slice that would keep its whole file alive, so a copy is kept in its place.
    remembered.set(structuredClone(identifier), keys);
  }
  return keys;
}
