import type { Tags } from "../parse/tags.js";
import type { Occurrences } from "./index-terms.js";
import { Field, firstKey } from "./term-key.js";

const HEADER_BYTES = 16;
/** Later lines count as this one. */
const MAX_LINE = 0xffff;

/**
 * All that the index knows of one file's content, as bytes that are searched where they lie. A
 * process therefore starts without decoding the repository, and an edit touches no shared table.
 *
 * Layout: four counts, the sorted term keys, where each key's lines end, the lines, tags as JSON.
 */
export class Digest {
  readonly lineCount: number;
  readonly wordCount: number;
  readonly keys: Uint32Array;
  readonly #ends: Uint32Array;
  readonly #lines: Uint16Array;
  #tags: Tags | undefined;

  /** `bytes` must start at a multiple of four. */
  constructor(readonly bytes: Uint8Array) {
    const { buffer, byteOffset } = bytes;
    const [keys = 0, occurrences = 0, lines = 0, words = 0] = new Uint32Array(
      buffer,
      byteOffset,
      HEADER_BYTES / 4,
    );
    this.lineCount = lines;
    this.wordCount = words;
    this.keys = new Uint32Array(buffer, byteOffset + HEADER_BYTES, keys);
    this.#ends = new Uint32Array(buffer, byteOffset + HEADER_BYTES + 4 * keys, keys);
    this.#lines = new Uint16Array(buffer, byteOffset + HEADER_BYTES + 8 * keys, occurrences);
  }

  get tags(): Tags {
    const start = HEADER_BYTES + 8 * this.keys.length + this.#lines.byteLength;
    this.#tags ??= JSON.parse(new TextDecoder().decode(this.bytes.subarray(start))) as Tags;
    return this.#tags;
  }

  /** The first slot, at or after `from`, whose key is not below `key`. */
  seek(key: number, from = 0): number {
    let low = from;
    let high = this.keys.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.keys[middle] as number) < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  has(key: number): boolean {
    return this.keys[this.seek(key)] === key;
  }

  countAt(slot: number): number {
    return (this.#ends[slot] as number) - (slot > 0 ? (this.#ends[slot - 1] as number) : 0);
  }

  linesAt(slot: number): Uint16Array {
    return this.#lines.subarray(slot > 0 ? this.#ends[slot - 1] : 0, this.#ends[slot]);
  }

  keysOf(field: Field): Uint32Array {
    return this.keys.subarray(this.seek(firstKey(field)), this.seek(firstKey(field + 1)));
  }
}

export function encodeDigest(occurrences: Occurrences, lineCount: number, tags: Tags): Uint8Array {
  const keys = Uint32Array.from(occurrences.keys()).sort();
  const ends = new Uint32Array(keys.length);
  const lines: number[] = [];
  let words = 0;
  keys.forEach((key, slot) => {
    const found = occurrences.get(key) ?? [];
    for (const line of found) lines.push(Math.min(line, MAX_LINE));
    ends[slot] = lines.length;
    if (key < firstKey(Field.word + 1)) words += found.length;
  });
  const header = Uint32Array.of(keys.length, lines.length, lineCount, words);
  const json = new TextEncoder().encode(JSON.stringify(tags));

  const parts = [header, keys, ends, Uint16Array.from(lines), json];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += part.byteLength;
  }
  return bytes;
}
