import { type Dirent, readdirSync } from "node:fs";
import path from "node:path";
import { RepoMapError } from "../error.js";
import { type IgnoreRules, isForeign, isIgnored, rulesAbove, rulesInside } from "./ignore-rules.js";
import { statOf } from "./read-source.js";

export interface Scope {
  readonly root: string;
  readonly ignoreFiles: readonly string[];
}

/** Yields the files and links under the root that git would not ignore. It follows no link. */
export function* listFiles({ root, ignoreFiles }: Scope, maxFiles: number): Generator<string> {
  const pending: { prefix: string; outer: IgnoreRules }[] = [
    { prefix: "", outer: rulesAbove(root, ignoreFiles) },
  ];
  let files = 0;
  let folders = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { prefix, outer } = next;
    const folder = path.resolve(root, prefix);
    const children = childrenOf(folder);
    const has = (name: string): boolean => children.some((child) => child.name === name);
    if (prefix && (has(".git") || has("pyvenv.cfg")) && isForeign(folder)) continue;
    const rules = rulesInside(folder, outer, has(".gitignore"));

    for (const child of children) {
      const isFolder = child.isDirectory();
      if (isIgnored(rules, folder + path.sep + child.name, isFolder)) continue;
      if ((isFolder ? ++folders : ++files) > maxFiles) {
        const message = `${root} holds more than ${maxFiles.toLocaleString("en-US")} files. Index a folder inside it, or list what is not source in .gitignore.`;
        throw new RepoMapError("TOO_MANY_FILES", message);
      }
      if (isFolder) pending.push({ prefix: `${prefix}${child.name}/`, outer: rules });
      else yield prefix + child.name;
    }
  }
}

/** Whether `listFiles` would yield this path if it existed. Reads only the folders above it. */
export function isListed({ root, ignoreFiles }: Scope, file: string): boolean {
  const parts = file.split("/");
  if (path.isAbsolute(file) || parts.some((part) => part === ".." || part === "")) return false;
  let rules = rulesAbove(root, ignoreFiles);
  let folder = root;
  return parts.every((part, at) => {
    rules = rulesInside(folder, rules);
    folder = path.join(folder, part);
    const isFolder = at < parts.length - 1;
    if (isIgnored(rules, folder, isFolder)) return false;
    return !isFolder || !(statOf(folder)?.isSymbolicLink() || isForeign(folder));
  });
}

function childrenOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
