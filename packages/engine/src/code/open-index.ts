import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import { crc32 } from "node:zlib";
import type { IndexReport, RefreshOptions, RepoIndex } from "@contextmesh/repomap";
import { codeOf, Fault } from "../fault.js";
import { dataFile } from "../host.js";
import { pathWithin, realPath } from "../memories/identity/real-path.js";
import type { Mesh } from "../mesh.js";
import { loadSettings } from "../settings/load-settings.js";
import { lineageOf, type Tree } from "./tree.js";

/** A larger folder without git is more likely a pile of downloads than a project. */
const MAX_UNASKED_FILES = 5000;

/** The index of this working tree. Opening it reads nothing. */
export function indexOf(mesh: Mesh, tree: Tree): Promise<RepoIndex> {
  return mesh.hold(resourceOf(tree), async () => {
    const { openRepoIndex } = await import("@contextmesh/repomap");
    const config = mesh.env.XDG_CONFIG_HOME || path.join(mesh.homeDir, ".config");
    const ignoreFiles = [
      path.join(config, "git", "ignore"),
      path.join(mesh.homeDir, ".gitignore_global"),
    ].map(realPath);
    const cache = path.join(mesh.dataDir, ...cacheOf(tree));
    return openRepoIndex({ root: tree.root, cache, ignoreFiles });
  });
}

/** The index, only if this project has had one built. */
export function existingIndex(mesh: Mesh, tree: Tree): Promise<RepoIndex> | undefined {
  const built = existsSync(path.join(mesh.dataDir, ...cacheOf(tree)));
  return built && existsSync(tree.root) ? indexOf(mesh, tree) : heldIndex(mesh, tree);
}

export function heldIndex(mesh: Mesh, tree: Tree): Promise<RepoIndex> | undefined {
  return mesh.held(resourceOf(tree));
}

/**
 * Brings the index up to date. A home folder, or a large one without git, fails with `NOT_INDEXED`
 * until `allowIndexing` has been called for it.
 */
export async function refreshIndex(
  mesh: Mesh,
  tree: Tree,
  options: Omit<RefreshOptions, "maxFiles"> = {},
): Promise<{ index: RepoIndex; report: IndexReport }> {
  const { root } = tree;
  const asked = existsSync(path.join(mesh.dataDir, ...consentOf(tree)));
  const refuse = (what: string): Fault =>
    new Fault(
      "NOT_INDEXED",
      `${root} is ${what}, so it is not indexed unasked. Work in a project's folder, or run: contextmesh index ${JSON.stringify(root)}`,
    );
  if (!asked && holdsHome(mesh, tree)) throw refuse("a home folder, or holds one");

  const trusted = asked || isRepository(tree);
  const maxFiles = trusted ? loadSettings(mesh, root).repomap.max_files : MAX_UNASKED_FILES;
  const index = await indexOf(mesh, tree);
  try {
    return { index, report: await index.refresh({ ...options, maxFiles }) };
  } catch (cause) {
    if (codeOf(cause) !== "TOO_MANY_FILES") throw cause;
    const limit = `more than ${maxFiles.toLocaleString("en-US")} files`;
    if (!trusted) throw refuse(`not a git repository and holds ${limit}`);
    const remedy = "List what is not source in .gitignore, or raise repomap.max_files.";
    throw new Fault("TOO_MANY_FILES", `${root} holds ${limit}. ${remedy}`, { cause });
  }
}

export function allowIndexing(mesh: Mesh, tree: Tree): void {
  writeFileSync(dataFile(mesh, ...consentOf(tree)), "", { mode: 0o600 });
}

export function isRepository({ root }: Tree): boolean {
  return existsSync(path.join(root, ".git"));
}

export function holdsHome({ homeDir }: Mesh, { root }: Tree): boolean {
  return pathWithin(root, realPath(homeDir)) !== undefined;
}

/** Not from node:crypto, which is slow to load. */
function fileNameFor(text: string): string {
  return [text, `/${text}/`].map((each) => crc32(each).toString(16)).join("");
}

function resourceOf({ root }: Tree): string {
  return `repomap:${root}`;
}

function cacheOf(tree: Tree): string[] {
  return ["cache", "repomap", fileNameFor(lineageOf(tree))];
}

function consentOf(tree: Tree): string[] {
  return [...cacheOf(tree), `${fileNameFor(tree.root)}.allowed`];
}
