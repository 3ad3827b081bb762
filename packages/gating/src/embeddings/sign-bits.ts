const WORD_BITS = 32;

/** One bit for each dimension. The share of bits in which two vectors differ estimates their angle. */
export function signsOf(vector: ArrayLike<number>): Int32Array {
  const signs = new Int32Array(Math.ceil(vector.length / WORD_BITS));
  for (let at = 0; at < vector.length; at++) {
    const word = Math.floor(at / WORD_BITS);
    if ((vector[at] as number) > 0) signs[word] = (signs[word] as number) | (1 << (at % WORD_BITS));
  }
  return signs;
}

/** The `limit` entries whose signs differ least from `signs`, and any that tie with the last. */
export function shortlist<T extends { readonly signs: Int32Array }>(
  entries: readonly T[],
  signs: Int32Array,
  limit: number,
): readonly T[] {
  if (entries.length <= limit) return entries;
  const distances = new Uint16Array(entries.length);
  entries.forEach((entry, at) => {
    distances[at] = differingBits(entry.signs, signs);
  });
  const farthest = distances.toSorted()[limit - 1] as number;
  return entries.filter((_, at) => (distances[at] as number) <= farthest);
}

/** Sums neighbouring bits, then pairs, then nibbles, then bytes: JavaScript has no popcount. */
function differingBits(one: Int32Array, other: Int32Array): number {
  let count = 0;
  for (let word = 0; word < one.length; word++) {
    let bits = (one[word] as number) ^ (other[word] as number);
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
