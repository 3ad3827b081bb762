import { PAGE_ROWS } from "./parts.js";

/** Runs in the page. It only shows and hides what is already there, and never writes markup. */
export const PAGE_SCRIPT = String.raw`
const spend = document.getElementById("spend");
spend.addEventListener("change", () => {
  const chosen = [...spend.querySelectorAll(":checked")].map((input) => input.value).join(" ");
  for (const view of spend.querySelectorAll("[data-view]")) view.hidden = view.dataset.view !== chosen;
});

const fold = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

for (const list of document.querySelectorAll("[data-list]")) {
  const [search, status, more] = ["input", "[role=status]", "button"].map((part) => list.querySelector(part));
  const rows = [...list.querySelectorAll("[data-row]")];
  let texts;
  let matches = rows;
  let shown = rows.slice(0, ${PAGE_ROWS});

  const show = (count) => {
    for (const row of shown) row.hidden = true;
    shown = matches.slice(0, count);
    for (const row of shown) row.hidden = false;
    more.hidden = shown.length === matches.length;
    status.textContent = matches.length ? shown.length + " of " + matches.length.toLocaleString("en-US") : "No matches";
  };
  const focus = (row) => {
    if (!row) return;
    if (row !== search) row.tabIndex = -1;
    row.focus();
  };
  const find = () => {
    texts ??= rows.map((row) => fold(row.textContent));
    const words = fold(search.value).split(/\s+/);
    matches = rows.filter((_, index) => words.every((word) => texts[index].includes(word)));
    const named = matches.filter((row) => row.dataset.id === search.value.trim());
    if (named.length) matches = named;
    show(${PAGE_ROWS});
  };

  search.addEventListener("input", find);
  more.addEventListener("click", () => {
    const before = shown.length;
    show(before + 50);
    focus(shown[before]);
  });
  list.addEventListener("click", (event) => {
    const id = event.target.dataset.find;
    if (!id) return;
    event.preventDefault();
    search.value = id;
    find();
    focus(shown[0] ?? search);
  });
  show(${PAGE_ROWS});
}
`;
