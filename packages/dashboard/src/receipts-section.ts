import type { Receipt } from "./dashboard-data.js";
import { usd, whole } from "./format.js";
import { type Content, html, type Markup } from "./html.js";
import { card, emptyState, scrollable, searchable } from "./parts.js";

const MAX_RECEIPTS = 5_000;
const MAX_ITEMS = 4;

export function receiptsSection(receipts: readonly Receipt[]): Markup {
  const body =
    receipts.length === 0
      ? emptyState(
          "Nothing has been sent yet. To try the gate on your past sessions, run",
          "replay",
        )
      : searchable("receipts", receipts, MAX_RECEIPTS, row, frame);
  const lead = "What ContextMesh sent, and why. Tokens and costs here are estimates.";
  return card("receipts", "Receipts", lead, body);
}

function frame(rows: Content): Markup {
  const titles = ["When", "Sent", "Outcome", "Tokens", "Cost"];
  const head = titles.map((title) => html`<th scope="col">${title}</th>`);
  return scrollable(
    "Receipts",
    html`<table class="receipts"><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`,
  );
}

function row(receipt: Receipt, attributes: Markup): Markup {
  const { day, sessionId, channel, items, delivery, estimatedCostUsd } = receipt;
  const sent = items
    .slice(0, MAX_ITEMS)
    .map(
      ({ title, reason }) => html`<div>${title} ${reason && html`<small>${reason}</small>`}</div> `,
    );
  return html`<tr ${attributes}><td>${day} <small title="${sessionId}">${channel} · ${sessionId.slice(0, 13)}</small> </td>
<td>${sent}${items.length > MAX_ITEMS && html`<small>and ${items.length - MAX_ITEMS} more</small>`}</td>
<td><span class="tag ${delivery === "delivered" && "good"}">${delivery}</span>
${receipt.used && html`<span class="tag good">seems used</span>`}
${receipt.possibleMiss && html`<span class="tag bad">cache miss followed</span>`}</td>
<td>${whole(receipt.estimatedTokens)}</td> <td>${estimatedCostUsd === undefined ? "unknown" : usd(estimatedCostUsd)}</td></tr>`;
}
