import { axisY, dot, ruleX, ruleY, text } from "@observablehq/plot";
import type { Trial } from "./dashboard-data.js";
import { draw } from "./draw.js";
import { change } from "./format.js";
import { html, type Markup } from "./html.js";
import { card, emptyState, scrollable } from "./parts.js";

export function trialSection(trial: Trial | undefined): Markup {
  const body = trial
    ? html`<p class="verdict">${trial.headline}</p>${intervals(trial)}<p class="note">${trial.detail}</p>`
    : emptyState("Not known yet. To find out from your own sessions, run", "trial start");
  return card(
    "trial",
    "Is it helping?",
    "A typical session with notes, against one without.",
    body,
  );
}

function intervals({ metrics }: Trial): Markup | undefined {
  const rows = metrics.flatMap(({ name, effect }) => (effect ? [{ name, ...effect }] : []));
  if (rows.length === 0) return undefined;
  type Row = (typeof rows)[number];
  const figure = ({ percent, low, high }: Row): string =>
    `${change(percent)} (${change(low)} to ${change(high)})`;
  const colour = ({ low, high }: Row): string =>
    high < 0 ? "var(--good)" : low > 0 ? "var(--bad)" : "var(--muted)";
  const chart = draw(rows.map((row) => `${row.name}: ${figure(row)}`).join("; "), {
    width: 490,
    height: 34 * rows.length + 30,
    marginTop: 0,
    marginLeft: 72,
    marginRight: 170,
    x: { label: null, nice: true, ticks: 4, tickFormat: change, tickSize: 0, grid: true },
    y: { domain: rows.map(({ name }) => name) },
    color: { type: "identity" },
    marks: [
      axisY({ label: null, tickSize: 0, fill: "var(--text)" }),
      ruleX([0]),
      ruleY(rows, { y: "name", x1: "low", x2: "high", stroke: colour, strokeWidth: 3 }),
      dot(rows, { y: "name", x: "percent", fill: colour, r: 5 }),
      text(rows, { y: "name", text: figure, frameAnchor: "right", textAnchor: "start", dx: 18 }),
    ],
  });
  return scrollable("The trial's intervals", chart);
}
