const IDENTIFIER = /[\p{L}_][\p{L}\p{M}\p{N}_]*/gu;
const PART = /\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+\p{N}*/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;
/** Longer runs are hashes and encoded data, which nobody searches by. */
const MAX_IDENTIFIER_CHARACTERS = 80;

export function identifiersIn(text: string): string[] {
  return text.match(IDENTIFIER) ?? [];
}

/** The stemmed words of an identifier: `parseURLs` and `parse_url` both give `pars`, `url`. */
export function wordsOf(identifier: string): string[] {
  if (identifier.length > MAX_IDENTIFIER_CHARACTERS) return [];
  const plain = identifier
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/(?<=\p{Lu}{2})s(?!\p{Ll})/gu, "_")
    .replace(UNSPACED_SCRIPT, characterPairs);
  return (plain.match(PART) ?? [])
    .filter((part) => part.length > 1)
    .map((part) => stem(part.toLowerCase()));
}

/** An identifier's words, and for a compound also the whole, however it was cased or joined. */
export function termsOf(identifier: string): string[] {
  const words = wordsOf(identifier);
  if (words.length < 2) return words;
  return [...words, stem(identifier.replaceAll("_", "").toLowerCase())];
}

/** Scripts without spaces are searched by overlapping pairs of characters. */
function characterPairs(run: string): string {
  const characters = [...run];
  return `_${characters.map((character, at) => character + (characters[at + 1] ?? "")).join("_")}_`;
}

/** Joins `serializer` with `serialization` but not with `serial`, as a full stemmer would. */
function stem(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![siu])s$/, "");
  const base = singular
    .replace(/(?<=..)ied$/, "y")
    .replace(/(?<=[aeiouy].*[^e]|..[aiouy])(?:ing|ed)$/, "")
    .replace(/(?<=..i[zs])ation$|(?<=..[ts])ion$/, "")
    .replace(/(?<=....)(?:er|or|able|ly|ment)$/, "");
  const root = base === singular ? base : base.replace(/(?<=..)([^lsfz])\1$/, "$1");
  return root.length < 3 ? singular : root.replace(/(?<=...)e$/, "");
}
