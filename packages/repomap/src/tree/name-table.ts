import { Occurrences } from "../terms/occurrences.js";
import { Field } from "../terms/term-key.js";
import type { IndexedFile } from "./entry.js";

/**
 * Which files define a name, and how many use it, by term key. Sorted typed arrays are built several
 * times sooner than maps, and edits since then are kept beside them.
 */
export class NameTable {
  readonly #files: readonly IndexedFile[];
  readonly #defined: Occurrences;
  readonly #used: Uint32Array;
  readonly #edits = new Map<string, { before?: IndexedFile; now?: IndexedFile }>();
  readonly #definers = new Map<number, string[]>();

  constructor(files: readonly IndexedFile[]) {
    this.#files = files;
    this.#defined = new Occurrences();
    files.forEach(({ digest }, at) => {
      const keys = digest.keysOf(Field.defines);
      for (let slot = 0; slot < keys.length; slot++) this.#defined.add(keys[slot] as number, at);
    });
    this.#defined.sort();

    const uses = files.map(({ digest }) => digest.keysOf(Field.uses));
    this.#used = new Uint32Array(uses.reduce((sum, keys) => sum + keys.length, 0));
    let offset = 0;
    for (const keys of uses) {
      this.#used.set(keys, offset);
      offset += keys.length;
    }
    this.#used.sort();
  }

  /** How many paths have changed since it was built. Each slows every look-up a little. */
  get editedFiles(): number {
    return this.#edits.size;
  }

  edit(path: string, before?: IndexedFile, now?: IndexedFile): void {
    this.#edits.set(path, { ...(this.#edits.get(path) ?? { before }), now });
    this.#definers.clear();
  }

  /** Sorted paths. */
  definers(key: number): readonly string[] {
    const known = this.#definers.get(key);
    if (known) return known;
    const defined = this.#defined;
    const paths: string[] = [];
    const first = firstAtLeast(key, defined.length, (at) => defined.keyAt(at));
    for (let at = first; at < defined.length && defined.keyAt(at) === key; at++) {
      const { path } = this.#files[defined.placeAt(at)] as IndexedFile;
      if (!this.#edits.has(path)) paths.push(path);
    }
    for (const [path, { now }] of this.#edits) if (now?.digest.has(key)) paths.push(path);
    if (paths.length > 0) this.#definers.set(key, paths.sort());
    return paths;
  }

  userCount(key: number): number {
    const keyAt = (at: number): number => this.#used[at] as number;
    const { length } = this.#used;
    let count = firstAtLeast(key + 1, length, keyAt) - firstAtLeast(key, length, keyAt);
    for (const { before, now } of this.#edits.values()) {
      count += Number(now?.digest.has(key) ?? 0) - Number(before?.digest.has(key) ?? 0);
    }
    return count;
  }
}

function firstAtLeast(key: number, length: number, keyAt: (index: number) => number): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyAt(middle) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}
