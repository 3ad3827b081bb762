import { STOP_WORDS } from "./common-words.js";

const SEPARATOR = /\.|::|#|->/;
const CHAIN = /[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|#|->)[\p{L}_$][\p{L}\p{N}_$]*)*/gu;

/** What could be the name of a symbol, `Owner.name` included, and whether it is written as code. */
export function* namesIn(text: string): Generator<{ name: string; isCode: boolean }> {
  for (const { 0: chain, index } of text.matchAll(CHAIN)) {
    const names = chain.split(SEPARATOR);
    const marked = names.length > 1 || /[`(]/.test(text[index + chain.length] ?? "");
    for (const [at, name] of names.entries()) {
      const isCode = marked || /_|\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}{2}/u.test(name);
      if (isCode || !STOP_WORDS.has(name.toLowerCase())) yield { name, isCode };
      if (at > 0) yield { name: `${names[at - 1]}.${name}`, isCode: true };
    }
  }
}
