import { statSync } from "node:fs";
import type { IndexReport } from "@contextmesh/repomap";
import { Fault } from "../fault.js";
import { memoryOf } from "../memories/open-memory.js";
import { type Project, pathInProject, projectAt } from "../memories/project.js";
import type { Mesh } from "../mesh.js";
import type { OnProgress } from "../progress.js";
import { checkAnchors } from "./anchors/check-anchors.js";
import { allowIndexing, heldIndex, holdsHome, isRepository, refreshIndex } from "./open-index.js";

/** In the background there is time to look for every renamed file. */
const RENAME_SEARCH_MS = 10_000;

/**
 * Indexes the project around `folder`. A home folder is indexed only if the user `named` it, and
 * any folder indexed here is from then on kept up to date by queries.
 */
export async function indexCode(
  mesh: Mesh,
  folder: string,
  { named = false, onProgress }: { named?: boolean; onProgress?: OnProgress } = {},
): Promise<IndexReport & { readonly root: string }> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Fault("NOT_A_FOLDER", `${folder} is not a folder. Name a project's folder.`);
  }
  const project = await projectAt(mesh, folder);
  const unguarded = isRepository(project) && !holdsHome(mesh, project);
  if (!unguarded && (named || !holdsHome(mesh, project))) allowIndexing(mesh, project);
  const { report } = await refreshIndex(mesh, project, { onProgress });
  await followRenames(mesh, project);
  return { root: project.root, ...report };
}

/** Background work for a session's start: indexes a repository, and moves memories with its files. */
export async function warmCode(mesh: Mesh, project: Project, signal?: AbortSignal): Promise<void> {
  if (!isRepository(project) || holdsHome(mesh, project)) return;
  await refreshIndex(mesh, project, { signal });
  if (!signal?.aborted) await followRenames(mesh, project);
}

/** Updates an index that this process holds. Any other finds the change when it next rechecks. */
export async function fileWritten(
  mesh: Mesh,
  project: Project,
  files: readonly string[],
): Promise<void> {
  const paths = files.flatMap((file) => pathInProject(project, file) ?? []);
  await (await heldIndex(mesh, project))?.update(paths.map((path) => ({ path })));
}

async function followRenames(mesh: Mesh, project: Project): Promise<void> {
  const memories = await (await memoryOf(mesh)).list(project.id, { current: true });
  await checkAnchors(mesh, project, memories, { searchMs: RENAME_SEARCH_MS });
}
