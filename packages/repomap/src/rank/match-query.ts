import type { IndexedFile } from "../tree/entry.js";
import type { Query, Term } from "./parse-query.js";

/** A query term, weighed against the tree. */
export interface WeighedTerm extends Term {
  /** Inverse document frequency. */
  readonly rarity: number;
  /** How many files hold it. */
  readonly files: number;
}

export interface Hit {
  readonly term: WeighedTerm;
  /** Its place in the file's digest. */
  readonly slot: number;
}

export interface Matches {
  readonly terms: readonly WeighedTerm[];
  /** For each file, in the order given. */
  readonly hits: readonly (readonly Hit[])[];
}

export function matchQuery(query: Query, files: readonly IndexedFile[]): Matches {
  const terms = query.terms.map((term) => ({ ...term, rarity: 0, files: 0 }));
  const hits = files.map(({ digest }) => {
    const found: Hit[] = [];
    let slot = 0;
    for (const term of terms) {
      slot = digest.seek(term.key, slot);
      if (digest.keys[slot] !== term.key) continue;
      term.files++;
      found.push({ term, slot });
    }
    return found;
  });
  for (const term of terms) term.rarity = rarity(term.files, files.length);
  return { terms, hits };
}

export function rarity(holders: number, total: number): number {
  return Math.log(1 + (total - holders + 0.5) / (holders + 0.5));
}
