import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Ignore, Options } from "ignore";
import { readSource, statOf } from "./read-source.js";

/** The ignore files in force in one folder, the weakest first. */
export type IgnoreRules = readonly {
  /** The absolute folder that the patterns are relative to. */
  readonly base: string;
  readonly patterns: Ignore;
}[];

const NEVER_SOURCE = new Set(
  ".git .hg .svn .jj node_modules bower_components __pycache__ .venv .tox .mypy_cache .pytest_cache .ruff_cache .next .turbo .gradle .terraform .contextmesh".split(
    " ",
  ),
);

/** The rules that reach `root` from outside it: the user's, the repository's and its parents'. */
export function rulesAbove(root: string, userIgnoreFiles: readonly string[]): IgnoreRules {
  const parents: string[] = [];
  let top = root;
  while (!existsSync(path.join(top, ".git"))) {
    if (top === path.dirname(top)) return userIgnoreFiles.flatMap((file) => rulesIn(file, root));
    top = path.dirname(top);
    parents.unshift(top);
  }
  const rules = [
    ...[...userIgnoreFiles, excludeFileOf(top)].flatMap((file) => rulesIn(file, top)),
    ...parents.flatMap((folder) => rulesIn(path.join(folder, ".gitignore"), folder)),
  ];
  // Someone who opens an ignored folder means to see it.
  return rules.filter((rule) => rule.base === root || !isIgnored([rule], root, true));
}

/** The rules for what is in `folder`, which must not be ignored itself. */
export function rulesInside(folder: string, outer: IgnoreRules, hasOwn = true): IgnoreRules {
  // A stronger file may have let in a folder that a weaker one ignores, with all that is in it.
  const admitting = outer.map(({ base, patterns }, at) => {
    const relative = `${relativeTo(base, folder)}/`;
    if (at === outer.length - 1 || base === folder || !patterns.ignores(relative)) {
      return { base, patterns };
    }
    const exception = `!/${relative.replace(/[\\*?[\]]/g, "\\$&")}`;
    return { base, patterns: newPatterns().add(patterns).add(exception) };
  });
  return hasOwn ? [...admitting, ...rulesIn(path.join(folder, ".gitignore"), folder)] : admitting;
}

export function isIgnored(rules: IgnoreRules, file: string, isFolder: boolean): boolean {
  if (NEVER_SOURCE.has(file.slice(file.lastIndexOf(path.sep) + 1))) return true;
  for (const { base, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(relativeTo(base, file) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** Whether a folder is a Python environment or another worktree, which would repeat this one. */
export function isForeign(folder: string): boolean {
  const isWorktree = /[\\/]worktrees[\\/][^\\/]+$/.test(gitFolderOf(folder));
  return isWorktree || statOf(path.join(folder, "pyvenv.cfg")) !== undefined;
}

function rulesIn(file: string, base: string): IgnoreRules {
  const text = readSource(file);
  if (!text || !/^[^#\s]/m.test(text)) return [];
  return [{ base, patterns: newPatterns().add(text) }];
}

function newPatterns(): Ignore {
  // An import of CommonJS scans its whole source first, which takes as long again as loading it.
  const ignore: (options: Options) => Ignore = createRequire(import.meta.url)("ignore");
  return ignore({ ignorecase: false, allowRelativePaths: true });
}

function relativeTo(base: string, file: string): string {
  return file
    .slice(base.length)
    .replace(/^[\\/]/, "")
    .replaceAll(path.sep, "/");
}

function excludeFileOf(top: string): string {
  const gitFolder = gitFolderOf(top);
  const common = readSource(path.join(gitFolder, "commondir"))?.trim() ?? ".";
  return path.resolve(gitFolder, common, "info", "exclude");
}

function gitFolderOf(folder: string): string {
  const pointer = /^gitdir: (.+)/.exec(readSource(path.join(folder, ".git")) ?? "")?.[1];
  return path.resolve(folder, pointer ?? ".git");
}
