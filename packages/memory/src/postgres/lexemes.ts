import { createHash } from "node:crypto";

/** A tsvector keeps at most this many positions of a lexeme, and BM25 is flat well before. */
const MAX_COUNT = 255;

/** A term as the text index knows it: never query syntax, and never shared between projects. */
export function lexemeOf(projectId: string, term: string): string {
  return createHash("sha256").update(`${projectId}\0${term}`).digest("hex").slice(0, 12);
}

/** A tsvector literal, in which a lexeme has as many positions as its term has occurrences. */
export function toTsvector(projectId: string, terms: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return Array.from(counts, ([term, count]) => {
    const positions = Array.from({ length: Math.min(count, MAX_COUNT) }, (_, index) => index + 1);
    return `${lexemeOf(projectId, term)}:${positions.join(",")}`;
  }).join(" ");
}
