import type { Memory } from "./dashboard-data.js";
import { html, type Markup } from "./html.js";
import { card, emptyState, searchable } from "./parts.js";

const MAX_MEMORIES = 20_000;
const MAX_TEXT_CHARACTERS = 1_000;

export function memoriesSection(memories: readonly Memory[]): Markup {
  const titles = new Map(memories.map(({ project, id, title }) => [`${project} ${id}`, title]));

  function row(memory: Memory, attributes: Markup): Markup {
    const { id, project, kind, day, title, text, files, supersededBy, solvedBy } = memory;
    const link = (verb: string, target: string | undefined): Markup | undefined =>
      target === undefined
        ? undefined
        : html`<p class="link">${verb} by <a href="#memories" data-find="${target}">${titles.get(`${project} ${target}`) ?? target}</a></p>`;
    const detail =
      text.length > MAX_TEXT_CHARACTERS ? `${text.slice(0, MAX_TEXT_CHARACTERS)}…` : text;
    return html`<li ${attributes} data-id="${id}" class="${(supersededBy ?? solvedBy) && "past"}"><span class="tag">${kind.replace("_", " ")}</span>
<div><h3>${title}</h3> <small>${[project, day, id, ...files].join(" · ")}</small>
${link("Superseded", supersededBy)} ${link("Solved", solvedBy)}
${detail && detail !== title && html`<details><summary>Detail</summary> <p>${detail}</p></details>`}</div></li>`;
  }

  const body =
    memories.length === 0
      ? emptyState("No memories yet. To learn from your past sessions, run", "harvest")
      : searchable(
          "memories",
          memories,
          MAX_MEMORIES,
          row,
          (rows) => html`<ul class="memories">${rows}</ul>`,
        );
  return card("memories", "Memories", "What ContextMesh knows, in every project.", body);
}
