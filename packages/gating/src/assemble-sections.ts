import type { Assembled, Budget } from "./assemble.js";
import { estimateTokens } from "./estimate-tokens.js";

export interface Section {
  /** Shown as `=== HEADING ===`. */
  readonly heading: string;
  /** Best first. Pass untrusted text through `quote` or `quoteMemory`. */
  readonly items: readonly SectionItem[];
  /** Its items are given room before those of any other section. */
  readonly always?: boolean;
}

export interface SectionItem {
  /** An id is shown once, in the first section that has room for it. */
  readonly id?: string;
  readonly text: string;
}

/** Beyond their first items, `always` sections take precedence only up to this share of the budget. */
const RESERVED_SHARE = 0.5;

/**
 * Headed sections in the given order, within a hard budget. Items are kept or dropped whole, and
 * sections take turns so that none starves. An empty section is left out.
 */
export function assembleSections(
  sections: readonly Section[],
  { budgetTokens, maxBytes = Number.POSITIVE_INFINITY }: Budget,
): Assembled {
  const chosen = new Map(sections.map((section) => [section, new Set<SectionItem>()]));
  const shownIds = new Set<string | undefined>();
  const spent = { tokens: 0, bytes: 0 };

  function fill(from: readonly Section[], share: number, maxDepth = Number.POSITIVE_INFINITY) {
    const depth = Math.min(maxDepth, Math.max(0, ...from.map(({ items }) => items.length)));
    for (let index = 0; index < depth; index++) {
      for (const section of from) {
        const item = section.items[index];
        const kept = chosen.get(section);
        if (!item || !kept || kept.has(item) || (item.id && shownIds.has(item.id))) continue;
        const addition = `${kept.size === 0 ? `\n${headingOf(section)}\n` : ""}${item.text}\n`;
        const tokens = spent.tokens + estimateTokens(addition);
        const bytes = spent.bytes + new TextEncoder().encode(addition).length;
        if (tokens > budgetTokens * share || bytes > maxBytes * share) continue;
        Object.assign(spent, { tokens, bytes });
        kept.add(item);
        shownIds.add(item.id);
      }
    }
  }
  const required = sections.filter((section) => section.always);
  fill(required, 1, 1);
  fill(required, RESERVED_SHARE);
  fill(sections, 1);

  const shown = sections
    .map((section) => ({
      ...section,
      items: section.items.filter((item) => chosen.get(section)?.has(item)),
    }))
    .filter(({ items }) => items.length > 0);
  const text = shown
    .map((section) => [headingOf(section), ...section.items.map((item) => item.text)].join("\n"))
    .join("\n\n");
  const ids = shown.flatMap(({ items }) => items.flatMap((item) => item.id ?? []));
  return { text, ids, estimatedTokens: estimateTokens(text) };
}

function headingOf({ heading }: Section): string {
  return `=== ${heading} ===`;
}
