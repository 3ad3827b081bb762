import { axisY, barX, text } from "@observablehq/plot";
import type { CacheMisses } from "./dashboard-data.js";
import { draw } from "./draw.js";
import { usd, whole } from "./format.js";
import type { Markup } from "./html.js";
import { card, emptyState, scrollable } from "./parts.js";

export function missesSection(misses: readonly CacheMisses[]): Markup {
  const body =
    misses.length === 0
      ? emptyState("No cache misses. One appears here when a call pays again for a cached prompt.")
      : scrollable("Cache misses by cause", chart(misses));
  return card("misses", "Cache misses", "What rewriting the cache cost, above reading it.", body);
}

function chart(misses: readonly CacheMisses[]): Markup {
  const rows = misses.toSorted((a, b) => b.extraUsd - a.extraUsd);
  const figure = ({ count, extraUsd }: CacheMisses): string =>
    `${usd(extraUsd)} · ${whole(count)} ${count === 1 ? "miss" : "misses"}`;
  return draw(rows.map((row) => `${row.cause}: ${figure(row)}`).join("; "), {
    width: 490,
    height: 36 * rows.length,
    marginTop: 0,
    marginBottom: 0,
    marginLeft: 150,
    marginRight: 140,
    x: { axis: null, domain: [0, rows[0]?.extraUsd || 1] },
    y: { domain: rows.map(({ cause }) => cause), padding: 0.45 },
    marks: [
      axisY({ label: null, tickSize: 0, lineWidth: 12, fill: "var(--text)" }),
      barX(rows, { x: "extraUsd", y: "cause", fill: "var(--series-1)", rx: 2 }),
      text(rows, { x: "extraUsd", y: "cause", text: figure, textAnchor: "start", dx: 8 }),
    ],
  });
}
