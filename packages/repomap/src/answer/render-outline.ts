import type { Definition } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import type { Budget } from "./budget.js";
import { outlineOf } from "./render-answer.js";

const MAX_FOLDERS = 15;
const SYMBOLS_PER_FILE = 4;

/** Writes the largest folders, then `files` with their most used symbols. Returns how many fit. */
export function renderOutline(
  corpus: Corpus,
  files: readonly IndexedFile[],
  budget: Budget,
): number {
  const folders = largestFolders(corpus.files).map(([name, count]) => `${name} (${count})`);
  if (folders.length > 1) budget.add(`Folders: ${folders.join(", ")}`);
  budget.add("");

  const use = ({ name }: Definition): number =>
    corpus.userCount(name) / corpus.definers(name).length;

  const full = files.findIndex(({ path, digest }) => {
    const symbols = digest.tags.definitions
      .filter(({ local, owner }) => !local && !owner)
      .sort((a, b) => use(b) - use(a));
    return !budget.add(...outlineOf(path, symbols.slice(0, SYMBOLS_PER_FILE)));
  });
  return full < 0 ? files.length : full;
}

/** Folders two levels deep, with the number of files in each, by name. */
function largestFolders(files: readonly IndexedFile[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { path } of files) {
    const folder = `${path.split("/").slice(0, -1).slice(0, 2).join("/") || "."}/`;
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const largest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_FOLDERS);
  return largest.sort(([a], [b]) => (a < b ? -1 : 1));
}
