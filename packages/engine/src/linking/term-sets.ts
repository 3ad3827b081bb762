import { analyzer } from "@contextmesh/gating";

/** Analyzed terms, in reading order. */
export type Terms = ReadonlySet<string>;

export function termsOf(text: string): Terms {
  return new Set(analyzer.termsOf({ title: text, text: "", files: [] }));
}

export function without(terms: Terms, ...others: Terms[]): Terms {
  return new Set([...terms].filter((term) => !others.some((other) => other.has(term))));
}

export function union(...all: Terms[]): Terms {
  return new Set(all.flatMap((terms) => [...terms]));
}

export function shared(left: Terms, right: Terms): number {
  return left.size - without(left, right).size;
}

export function holdsAll(whole: Terms, part: Terms): boolean {
  return shared(part, whole) === part.size;
}

export function jaccard(left: Terms, right: Terms): number {
  const common = shared(left, right);
  return common === 0 ? 0 : common / (left.size + right.size - common);
}
