import { endianness } from "node:os";

const INITIAL_CAPACITY = 2048;

/** Where terms occur: on which line, or in which file. A key and a place sort natively, as 64 bits. */
export class Occurrences {
  length = 0;
  #halves = new Uint32Array(2 * INITIAL_CAPACITY);
  readonly #high = endianness() === "LE" ? 1 : 0;

  add(key: number, place: number): void {
    const at = 2 * this.length++;
    if (at === this.#halves.length) {
      const larger = new Uint32Array(4 * at);
      larger.set(this.#halves);
      this.#halves = larger;
    }
    this.#halves[at + this.#high] = key;
    this.#halves[at + 1 - this.#high] = place;
  }

  /** By key, then by place. */
  sort(): this {
    new BigUint64Array(this.#halves.buffer, 0, this.length).sort();
    return this;
  }

  keyAt(index: number): number {
    return this.#halves[2 * index + this.#high] as number;
  }

  placeAt(index: number): number {
    return this.#halves[2 * index + 1 - this.#high] as number;
  }
}
