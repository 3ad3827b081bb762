import { shortlist, signsOf } from "./sign-bits.js";

export interface Neighbour {
  readonly id: string;
  readonly similarity: number;
}

/** Vectors in memory. A search of more than 1,000 may miss one that is only just among the nearest. */
export interface VectorIndex {
  /** Adds or replaces a vector from `packVector`. */
  set(id: string, packed: Int8Array, createdAtMs: number): void;
  has(id: string): boolean;
  /** The cosine of a unit vector and the one stored under `id`. */
  similarity(query: Float32Array, id: string): number | undefined;
  /** The `limit` nearest to a unit vector, nearest first, of those created before `beforeMs`. */
  nearest(query: Float32Array, limit: number, beforeMs?: number): Neighbour[];
}

/** How many vectors a search compares in full. The rest are ruled out by their signs. */
const SHORTLIST = 1000;

interface Entry {
  readonly id: string;
  readonly signs: Int32Array;
  readonly packed: Int8Array;
  readonly inverseLength: number;
  readonly createdAtMs: number;
}

/** A vector's direction at one byte a dimension, which moves a cosine by less than 0.005. */
export function packVector(vector: Float32Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Int8Array.from(vector, (value) => Math.round((127 * value) / largest));
}

export function newVectorIndex(): VectorIndex {
  const entries = new Map<string, Entry>();
  return {
    set(id, packed, createdAtMs) {
      let squares = 0;
      for (let at = 0; at < packed.length; at++) squares += (packed[at] as number) ** 2;
      const inverseLength = 1 / (Math.sqrt(squares) || 1);
      entries.set(id, { id, signs: signsOf(packed), packed, inverseLength, createdAtMs });
    },
    has: (id) => entries.has(id),
    similarity(query, id) {
      const entry = entries.get(id);
      return entry && cosine(query, entry);
    },
    nearest(query, limit, beforeMs = Number.POSITIVE_INFINITY) {
      const earlier = [...entries.values()].filter(({ createdAtMs }) => createdAtMs < beforeMs);
      return shortlist(earlier, signsOf(query), Math.max(SHORTLIST, limit))
        .map((entry) => ({ id: entry.id, similarity: cosine(query, entry) }))
        .sort((a, b) => b.similarity - a.similarity || (a.id < b.id ? -1 : 1))
        .slice(0, limit);
    },
  };
}

/** The hot loop of a search. Two running sums let the processor overlap the additions. */
function cosine(query: Float32Array, { packed, inverseLength }: Entry): number {
  let even = 0;
  let odd = 0;
  let at = packed.length % 2;
  if (at) odd = (query[0] as number) * (packed[0] as number);
  for (; at < packed.length; at += 2) {
    even += (query[at] as number) * (packed[at] as number);
    odd += (query[at + 1] as number) * (packed[at + 1] as number);
  }
  return (even + odd) * inverseLength;
}
