import { existsSync } from "node:fs";
import { memoryFile, memoryOf } from "../memories/open-memory.js";
import { type Project, pathInProject, projectAt } from "../memories/project.js";
import type { Mesh } from "../mesh.js";
import { checkAnchors } from "./anchors/check-anchors.js";
import { heldIndex, holdsHome, isRepository, refreshIndex } from "./open-index.js";
import type { Tree } from "./tree.js";

/** In the background there is time to look for every renamed file. */
const RENAME_SEARCH_MS = 10_000;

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

/** Moves every current memory whose file or symbol has moved in this tree. */
export async function followRenames(mesh: Mesh, { root }: Tree): Promise<void> {
  if (!existsSync(memoryFile(mesh))) return;
  const project = await projectAt(mesh, root);
  const memories = await (await memoryOf(mesh)).list(project.id, { current: true });
  await checkAnchors(mesh, project, memories, { searchMs: RENAME_SEARCH_MS });
}
