import { createHash } from "node:crypto";
import type { DashboardData } from "./dashboard-data.js";
import { sum, usd, whole } from "./format.js";
import { html, Markup } from "./html.js";
import { memoriesSection } from "./memories-section.js";
import { missesSection } from "./misses-section.js";
import { PAGE_SCRIPT } from "./page-script.js";
import { PAGE_STYLE } from "./page-style.js";
import { receiptsSection } from "./receipts-section.js";
import { spendSection } from "./spend-section.js";
import { trialSection } from "./trial-section.js";

/** One HTML document that needs nothing else. Its policy forbids every request and other script. */
export function renderDashboard(data: DashboardData): string {
  const scriptHash = createHash("sha256").update(PAGE_SCRIPT).digest("base64");
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'; base-uri 'none'; form-action 'none'`;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>ContextMesh</title><style>${new Markup(PAGE_STYLE)}</style></head>
<body><header><h1>ContextMesh</h1><nav aria-label="Sections">
<a href="#spend">Spend</a> <a href="#misses">Cache misses</a> <a href="#trial">Trial</a>
<a href="#receipts">Receipts</a> <a href="#memories">Memories</a></nav></header>
<main>${tiles(data)}
${spendSection(data)}
${missesSection(data.cacheMisses)}
${trialSection(data.trial)}
${receiptsSection(data.receipts)}
${memoriesSection(data.memories)}</main>
<footer>Made on ${data.today} from the data on this machine. Run <code>contextmesh dashboard</code> to refresh it.</footer>
<script type="module">${new Markup(PAGE_SCRIPT)}</script></body></html>
`.source;
}

function tiles({ spend, lowerBound, cacheMisses, receipts, memories }: DashboardData): Markup {
  const tile = (name: string, figure: string, note: string): Markup =>
    html`<div><dt>${name}</dt><dd><b>${figure}</b><small>${note}</small></dd></div>`;
  const billedUsd = sum(spend.tokenClass, ({ costUsd }) => costUsd);
  const shareOfBill = (amountUsd: number): string => {
    if (!billedUsd) return lowerBound ? "of an unknown total" : "nothing billed yet";
    const percent = (100 * amountUsd) / billedUsd;
    return `${percent > 0 && percent < 0.1 ? "under 0.1" : percent.toFixed(1)}% of spend`;
  };
  const atLeast = billedUsd ? `${usd(billedUsd)}+` : "unknown";
  const spent = lowerBound ? atLeast : usd(billedUsd);
  const missesUsd = sum(cacheMisses, ({ extraUsd }) => extraUsd);
  const oursUsd = sum(receipts, ({ estimatedCostUsd = 0 }) => estimatedCostUsd);
  const oursUnknown = receipts.some(({ estimatedCostUsd }) => estimatedCostUsd === undefined);
  const current = memories.filter(({ supersededBy, solvedBy }) => !supersededBy && !solvedBy);
  return html`<dl class="tiles">
${tile("Spend", spent, lowerBound ? "all time, a lower bound" : "all time")}
${tile("Cache misses", usd(missesUsd), shareOfBill(missesUsd))}
${tile("Notes and answers sent", usd(oursUsd) + (oursUnknown ? "+" : ""), `estimated, ${shareOfBill(oursUsd)}`)}
${tile("Memories", whole(current.length), `and ${whole(memories.length - current.length)} superseded or solved`)}</dl>`;
}
