/** The usual BM25 constants. They only choose candidates; the caller ranks them again. */
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;

/** How much a term says about a memory, when `frequency` of `size` memories hold it. */
export function rarity(frequency: number, size: number): number {
  return Math.log(1 + (size - frequency + 0.5) / (frequency + 0.5));
}

/** The share of a term's rarity earned by a memory that holds it `count` times. */
export function presence(count: number, length: number, averageLength: number): number {
  const norm = 1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / averageLength;
  return (count * (SATURATION + 1)) / (count + SATURATION * norm);
}

/** `rarity`, of SQL expressions. */
export function raritySql(frequency: string, size: string): string {
  return `ln(1 + (${size} - ${frequency} + 0.5::float8) / (${frequency} + 0.5::float8))`;
}

/** `presence`, of SQL expressions. */
export function presenceSql(count: string, length: string, averageLength: string): string {
  const norm = `(${1 - LENGTH_WEIGHT} + ${LENGTH_WEIGHT}::float8 * ${length} / ${averageLength})`;
  return `${count} * ${SATURATION + 1}::float8 / (${count} + ${SATURATION} * ${norm})`;
}

/**
 * The rarest terms whose frequencies add up to at most `budget`, and always the rarest one.
 * Common terms cost the most to read and say the least, so this bounds a search in any store.
 */
export function rarestWithin<T extends { readonly term: string; readonly frequency: number }>(
  terms: readonly T[],
  budget: number,
): T[] {
  let spent = 0;
  return terms
    .filter(({ frequency }) => frequency > 0)
    .sort((a, b) => a.frequency - b.frequency || (a.term < b.term ? -1 : 1))
    .filter(({ frequency }, index) => {
      spent += frequency;
      return index === 0 || spent <= budget;
    });
}
