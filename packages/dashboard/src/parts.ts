import { whole } from "./format.js";
import { type Content, html, type Markup } from "./html.js";

export function card(id: string, title: string, lead: string, body: Content): Markup {
  return html`<section id="${id}" aria-labelledby="${id}-title">
<h2 id="${id}-title">${title}</h2><p class="lead">${lead}</p>${body}</section>`;
}

export function emptyState(text: string, command?: string): Markup {
  return html`<p class="empty">${text}${command && html`<code>contextmesh ${command}</code>`}</p>`;
}

/** A chart or table that may be wider than a phone, and so can be scrolled from the keyboard. */
export function scrollable(label: string, body: Content): Markup {
  return html`<div class="scroll" role="group" tabindex="0" aria-label="${label}">${body}</div>`;
}

/** The first column names the row, and the rest hold figures. */
export function figures(titles: readonly string[], rows: readonly (readonly string[])[]): Markup {
  return html`<table class="figures"><thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table>`;
}

export const PAGE_ROWS = 8;

/**
 * A list that the page's script searches and pages. `render` is given the attributes for each row,
 * and `frame` what goes around them. Rows past `limit` are left out, and the page says so.
 */
export function searchable<T>(
  noun: string,
  rows: readonly T[],
  limit: number,
  render: (row: T, attributes: Markup) => Markup,
  frame: (rows: Content) => Markup,
): Markup {
  const shown = rows
    .slice(0, limit)
    .map((row, index) => render(row, index < PAGE_ROWS ? html`data-row` : html`data-row hidden`));
  return html`<div data-list><div class="toolbar">
<input type="search" aria-label="Search ${noun}" placeholder="Search ${noun}"><span role="status"></span></div>
${frame(shown)}<button type="button" hidden>Show more ${noun}</button>
${rows.length > limit && html`<p class="note">This page holds the newest ${whole(limit)} of ${whole(rows.length)} ${noun}.</p>`}</div>`;
}
