import type { Tags } from "../parse/tags.js";
import type { Occurrences } from "./occurrences.js";
import { Field, firstKey } from "./term-key.js";

const HEADER_BYTES = 16;
const UTF8 = new TextDecoder();
/** Line numbers are stored in 16 bits. Later lines count as this one. */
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
    const header = new Uint32Array(buffer, byteOffset, HEADER_BYTES / 4);
    const keys = header[0] as number;
    const occurrences = header[1] as number;
    this.lineCount = header[2] as number;
    this.wordCount = header[3] as number;
    this.keys = new Uint32Array(buffer, byteOffset + HEADER_BYTES, keys);
    this.#ends = new Uint32Array(buffer, byteOffset + HEADER_BYTES + 4 * keys, keys);
    this.#lines = new Uint16Array(buffer, byteOffset + HEADER_BYTES + 8 * keys, occurrences);
  }

  get tags(): Tags {
    const start = HEADER_BYTES + 8 * this.keys.length + this.#lines.byteLength;
    this.#tags ??= JSON.parse(UTF8.decode(this.bytes.subarray(start))) as Tags;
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

  /** Reports the index and slot of each of the sorted `wanted` keys that the file holds. */
  findAll(wanted: Uint32Array, onFound: (index: number, slot: number) => void): void {
    const { keys } = this;
    const { length } = keys;
    let low = 0;
    for (let index = 0; index < wanted.length && low < length; index++) {
      const key = wanted[index] as number;
      for (let high = length; low < high; ) {
        const middle = (low + high) >> 1;
        if ((keys[middle] as number) < key) low = middle + 1;
        else high = middle;
      }
      if (low < length && keys[low] === key) onFound(index, low);
    }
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

/** `occurrences` must be sorted. */
export function encodeDigest(occurrences: Occurrences, lineCount: number, tags: Tags): Uint8Array {
  const keys = new Uint32Array(occurrences.length);
  const ends = new Uint32Array(occurrences.length);
  const lines = new Uint16Array(occurrences.length);
  let slots = 0;
  let words = 0;
  for (let at = 0; at < occurrences.length; at++) {
    const key = occurrences.keyAt(at);
    if (slots === 0 || keys[slots - 1] !== key) keys[slots++] = key;
    ends[slots - 1] = at + 1;
    lines[at] = Math.min(occurrences.placeAt(at), MAX_LINE);
    if (key < firstKey(Field.word + 1)) words++;
  }
  const header = Uint32Array.of(slots, lines.length, lineCount, words);
  const json = new TextEncoder().encode(JSON.stringify(tags));

  const parts = [header, keys.subarray(0, slots), ends.subarray(0, slots), lines, json];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += part.byteLength;
  }
  return bytes;
}
