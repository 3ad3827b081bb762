import { createHash } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { IndexReport, RefreshOptions, RepoIndex } from "@contextmesh/repomap";
import { codeOf, Fault } from "../fault.js";
import { dataFile } from "../host.js";
import { pathWithin, realPath } from "../memories/identity/real-path.js";
import type { Project } from "../memories/project.js";
import type { Mesh } from "../mesh.js";
import { loadSettings } from "../settings/load-settings.js";

/** A larger folder without git is more likely a pile of downloads than a project. */
const MAX_UNASKED_FILES = 5000;

/** The index of this working tree. Opening it reads nothing. */
export function indexOf(mesh: Mesh, project: Project): Promise<RepoIndex> {
  return mesh.hold(resourceOf(project), async () => {
    const { openRepoIndex } = await import("@contextmesh/repomap");
    const config = mesh.env.XDG_CONFIG_HOME || path.join(mesh.homeDir, ".config");
    const ignoreFiles = [
      path.join(config, "git", "ignore"),
      path.join(mesh.homeDir, ".gitignore_global"),
    ].map(realPath);
    const cache = path.join(mesh.dataDir, ...cacheOf(project));
    return openRepoIndex({ root: project.root, cache, ignoreFiles });
  });
}

/** The index, only if this project has had one built. */
export function existingIndex(mesh: Mesh, project: Project): Promise<RepoIndex> | undefined {
  const built = existsSync(path.join(mesh.dataDir, ...cacheOf(project)));
  return built && existsSync(project.root) ? indexOf(mesh, project) : heldIndex(mesh, project);
}

export function heldIndex(mesh: Mesh, project: Project): Promise<RepoIndex> | undefined {
  return mesh.held(resourceOf(project));
}

/**
 * Brings the index up to date. A home folder, or a large one without git, fails with `NOT_INDEXED`
 * until `allowIndexing` has been called for it.
 */
export async function refreshIndex(
  mesh: Mesh,
  project: Project,
  options: Omit<RefreshOptions, "maxFiles"> = {},
): Promise<{ index: RepoIndex; report: IndexReport }> {
  const { root } = project;
  const asked = existsSync(path.join(mesh.dataDir, ...consentOf(project)));
  const refuse = (what: string): Fault =>
    new Fault(
      "NOT_INDEXED",
      `${root} is ${what}, so it is not indexed unasked. Work in a project's folder, or run: contextmesh index ${JSON.stringify(root)}`,
    );
  if (!asked && holdsHome(mesh, project)) throw refuse("a home folder, or holds one");

  const trusted = asked || isRepository(project);
  const maxFiles = trusted ? loadSettings(mesh, root).repomap.max_files : MAX_UNASKED_FILES;
  const index = await indexOf(mesh, project);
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

export function allowIndexing(mesh: Mesh, project: Project): void {
  writeFileSync(dataFile(mesh, ...consentOf(project)), "", { mode: 0o600 });
}

export function isRepository({ root }: Project): boolean {
  return existsSync(path.join(root, ".git"));
}

export function holdsHome({ homeDir }: Mesh, { root }: Project): boolean {
  return pathWithin(root, realPath(homeDir)) !== undefined;
}

/** A short name for anything that is to be part of a file's name. */
export function fileNameFor(text: string): string {
  return createHash("sha1").update(text).digest("hex").slice(0, 16);
}

function resourceOf({ root }: Project): string {
  return `repomap:${root}`;
}

function cacheOf({ id }: Project): string[] {
  return ["cache", "repomap", fileNameFor(id)];
}

function consentOf(project: Project): string[] {
  return [...cacheOf(project), `${fileNameFor(project.root)}.allowed`];
}
