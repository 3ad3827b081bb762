import { endianness } from "node:os";

/** Line numbers are stored in 16 bits. Later lines count as this one. */
const MAX_LINE = 0xffff;
const INITIAL_CAPACITY = 2048;

/** Where each term of a file occurs. A key and a line make one 64-bit number, which sorts natively. */
export class Occurrences {
  length = 0;
  #halves = new Uint32Array(2 * INITIAL_CAPACITY);
  readonly #high = endianness() === "LE" ? 1 : 0;

  add(key: number, line: number): void {
    const at = 2 * this.length++;
    if (at === this.#halves.length) {
      const larger = new Uint32Array(4 * at);
      larger.set(this.#halves);
      this.#halves = larger;
    }
    this.#halves[at + this.#high] = key;
    this.#halves[at + 1 - this.#high] = Math.min(line, MAX_LINE);
  }

  /** By key, then by line. */
  sort(): this {
    new BigUint64Array(this.#halves.buffer, 0, this.length).sort();
    return this;
  }

  keyAt(index: number): number {
    return this.#halves[2 * index + this.#high] as number;
  }

  lineAt(index: number): number {
    return this.#halves[2 * index + 1 - this.#high] as number;
  }
}
