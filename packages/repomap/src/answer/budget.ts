import { isAscii } from "../terms/words.js";

/** Code packs fewer characters into a token than prose, whose usual figure is 4. */
const ASCII_CHARACTERS_PER_TOKEN = 3.3;
const OTHER_BYTES_PER_TOKEN = 2;

/** An estimate. The models' own tokenizers are not public. */
export function estimateTokens(text: string): number {
  return Math.ceil(costOf(text));
}

/** Collects lines for as long as they fit. The limit is never passed. */
export class Budget {
  readonly #lines: string[] = [];
  #spent = 0;

  constructor(readonly limitTokens: number) {}

  get leftTokens(): number {
    return this.limitTokens - this.#spent;
  }

  /** Adds all of `lines` or none, and says which. */
  add(...lines: readonly string[]): boolean {
    const cost = costOfLines(lines);
    if (cost > this.leftTokens) return false;
    this.#spent += cost;
    this.#lines.push(...lines);
    return true;
  }

  toString(): string {
    return this.#lines.join("\n");
  }
}

export function costOfLines(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + costOf(`${line}\n`), 0);
}

function costOf(text: string): number {
  const other = isAscii(text) ? "" : text.replace(/[^\u0080-\uffff]+/g, "");
  const asciiTokens = (text.length - other.length) / ASCII_CHARACTERS_PER_TOKEN;
  return asciiTokens + Buffer.byteLength(other) / OTHER_BYTES_PER_TOKEN;
}
