import { crc32 } from "node:zlib";
import { lineageOf, type Tree } from "./tree.js";

export const INDEXES = ["cache", "repomap"] as const;

/** The folder of a repository's cached indexes, as segments under the data folder. */
export function cacheOf(tree: Tree): string[] {
  return [...INDEXES, fileNameFor(lineageOf(tree))];
}

/** The file which says that the user asked for this tree to be indexed. */
export function consentOf(tree: Tree): string[] {
  return [...cacheOf(tree), `${fileNameFor(tree.root)}.allowed`];
}

/** Not from node:crypto, which is slow to load. */
function fileNameFor(text: string): string {
  return [text, `/${text}/`].map((each) => crc32(each).toString(16)).join("");
}
