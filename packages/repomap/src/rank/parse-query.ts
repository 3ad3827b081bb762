import { Field, pairKey, termKey } from "../terms/term-key.js";
import { identifiersIn, termsOf, wordsOf } from "../terms/words.js";

/** A query as the ranking sees it. */
export interface Query {
  /** Sorted by key, as a digest is. */
  readonly terms: readonly Term[];
  /** Whatever is written like a path, a dotted module or a file name, as lower-case parts. */
  readonly paths: readonly (readonly string[])[];
}

export interface Term {
  readonly key: number;
  readonly field: Field;
  readonly text: string;
  /** Grows slowly with repetition. */
  readonly weight: number;
  /** Whether it is in the first line, which in an issue or a request states the subject. */
  readonly inTitle: boolean;
}

/** A pasted log adds nothing after this, and would only cost time. */
const MAX_QUERY_CHARACTERS = 20_000;
/** How soon a repeated term stops gaining weight, as BM25's k3. */
const REPETITION_SATURATION = 2;
/** A plain word such as `save` may be English, where `save()` and `bulk_save` are surely code. */
const PLAIN_NAME_WEIGHT = 0.25;
const STOP_WORDS = new Set(
  `a about after also am an and any are as at be because been but by can could did do does for from
  had has have how i if in into is it its just me my no not of on or our please should so some than
  that the their them then there these they this to us was we were what when where which while who
  why will with would you your`
    .split(/\s+/)
    .flatMap(wordsOf),
);

export function parseQuery(query: string): Query {
  const text = query.trim().slice(0, MAX_QUERY_CHARACTERS);
  const found = new Map<number, Omit<Term, "weight"> & { count: number }>();

  text.split("\n").forEach((line, at) => {
    const add = (field: Field, term: string, count = 1, key = termKey(field, term)): void => {
      const known = found.get(key) ?? { key, field, text: term, inTitle: at === 0, count: 0 };
      known.count = count < 1 ? Math.max(known.count, count) : known.count + count;
      found.set(key, known);
    };
    const identifiers = identifiersIn(line);
    for (const term of identifiers.flatMap(termsOf).filter((each) => !STOP_WORDS.has(each))) {
      add(Field.word, term);
      add(Field.nameWord, term);
    }
    const words = identifiers.flatMap(wordsOf);
    words.forEach((word, next) => {
      const previous = words[next - 1];
      if (!previous || (STOP_WORDS.has(previous) && STOP_WORDS.has(word))) return;
      const key = pairKey(termKey(Field.word, previous), termKey(Field.word, word));
      add(Field.pair, `${previous} ${word}`, 1, key);
    });
    for (const { name, isCode } of namesIn(line)) {
      add(Field.defines, name, isCode ? 1 : PLAIN_NAME_WEIGHT);
    }
  });

  const terms = [...found.values()].map(({ count, ...term }) => ({
    ...term,
    weight: (count * (REPETITION_SATURATION + 1)) / (count + REPETITION_SATURATION),
  }));
  return { terms: terms.sort((a, b) => a.key - b.key), paths: pathsIn(text) };
}

/** What could be the name of a symbol, `Owner.name` included, and whether it is written as code. */
export function* namesIn(text: string): Generator<{ name: string; isCode: boolean }> {
  for (const { 0: chain, index } of text.matchAll(
    /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|#|->)[\p{L}_$][\p{L}\p{N}_$]*)*/gu,
  )) {
    const names = chain.split(/\.|::|#|->/);
    const marked = names.length > 1 || /[`(]/.test(text[index + chain.length] ?? "");
    for (const [at, name] of names.entries()) {
      const isCode = marked || /_|.\p{Lu}/u.test(name);
      if (isCode || !STOP_WORDS.has(name.toLowerCase())) yield { name, isCode };
      if (at > 0) yield { name: `${names[at - 1]}.${name}`, isCode };
    }
  }
}

function pathsIn(text: string): string[][] {
  const mentions = new Set(text.toLowerCase().match(/[\p{L}\p{N}_./\\@-]+/gu));
  return [...mentions]
    .map((mention) => mention.split(/[./\\]/).filter(Boolean))
    .filter((parts) => parts.length > 1);
}
