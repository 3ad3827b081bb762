import path from "node:path";
import type { Place, SqliteStore } from "@contextmesh/memory/sqlite";
import { codeOf } from "../fault.js";
import type { Mesh } from "../mesh.js";
import {
  type Checkout,
  checkoutAround,
  isRemote,
  plainFolder,
  statOf,
} from "./identity/checkout.js";
import { pathWithin, realPath } from "./identity/real-path.js";
import { remoteAddress } from "./identity/remote-address.js";
import { hasLostItsSource, presentForm, settleProject } from "./identity/settle-project.js";
import { memoryOf } from "./open-memory.js";

export interface Project {
  /** The same in every worktree and clone on this machine, wherever they move. */
  readonly id: string;
  /** The top of this working tree, with links resolved. For old history it may be gone. */
  readonly root: string;
  readonly name: string;
  /** Where `cwd` lies under `root`, with forward slashes. Empty at the top. */
  readonly folder: string;
  readonly branch?: string;
}

/** A prompt must not wait for a lock just to note a new place. The next call notes it instead. */
const NOTE_TIMEOUT_MS = 100;
const CLIENT_WORKTREE = /^\.claude\/worktrees\/[^/]+/;

/**
 * The project that `cwd` belongs to. For history, pass the `remote` that the log names: the folder
 * may be gone by now, or hold another repository.
 */
export async function projectAt(
  mesh: Mesh,
  cwd: string,
  { remote }: { remote?: string } = {},
): Promise<Project> {
  const store = await memoryOf(mesh);
  const folder = realPath(cwd);
  const logged = remote === undefined ? undefined : remoteAddress(remote);
  const checkout = checkoutAround(folder);
  const idOf = (found: Checkout) => identify(store, found, mesh.now().toISOString());
  const describe = (id: string, { root, name, branch }: Checkout): Project => ({
    id,
    root,
    name,
    folder: pathWithin(root, folder) ?? "",
    ...(branch && { branch }),
  });

  const present = statOf(folder) ? (checkout ?? plainFolder(folder)) : undefined;
  if (present && (!logged || logged === present.address || present.remotes.includes(logged))) {
    return describe(await idOf(present), present);
  }

  const fits = ({ address, formerAddresses }: Place): boolean =>
    !logged || address === logged || formerAddresses.includes(logged);
  if (checkout) await idOf(checkout);
  const [place] = (await store.places())
    .filter((known) => fits(known) && holds(known, folder))
    .sort((a, b) => b.root.length - a.root.length);
  if (place) {
    const [worktree = ""] = CLIENT_WORKTREE.exec(pathWithin(place.root, folder) ?? "") ?? [];
    const name = presentForm(place)?.name ?? path.basename(place.root);
    const gone = plainFolder(path.join(place.root, worktree));
    return describe(place.projectId, { ...gone, name });
  }
  const lost = { ...plainFolder(folder, logged), identity: `gone:${logged ?? folder}` };
  return describe(await idOf(lost), lost);
}

/** A file's path as memories store it, or undefined if it lies outside the project. */
export function pathInProject(project: Project, file: string): string | undefined {
  const absolute = path.resolve(project.root, project.folder, file);
  return pathWithin(project.root, absolute) ?? pathWithin(project.root, realPath(absolute));
}

/** A repository holds its sub-folders. A folder without git is a project by itself. */
function holds({ root, address }: Place, folder: string): boolean {
  return address.startsWith("folder:") ? root === folder : pathWithin(root, folder) !== undefined;
}

async function identify(store: SqliteStore, checkout: Checkout, now: string): Promise<string> {
  const known = (await store.places(checkout.identity)).find(({ root }) => root === checkout.root);
  if (known && (known.address === checkout.address || hasLostItsSource(checkout, known))) {
    return known.projectId;
  }
  if (!known && checkout.config) await catchUp(store, checkout, now);
  return settle(store, checkout, now);
}

/** Other checkouts may have gained or lost this one's remote since they were last seen. */
async function catchUp(store: SqliteStore, checkout: Checkout, now: string): Promise<void> {
  for (const place of await store.places()) {
    if (isRemote(place.address) && place.address !== checkout.address) continue;
    const other = presentForm(place);
    if (other && other.address !== place.address) await settle(store, other, now);
  }
}

async function settle(store: SqliteStore, checkout: Checkout, now: string): Promise<string> {
  const { projectId, absorbs, changed } = settleProject(checkout, await store.places(), now);
  if (absorbs) await store.mergeProjects(absorbs, projectId);
  try {
    await store.savePlaces(changed, { busyTimeoutMs: NOTE_TIMEOUT_MS });
  } catch (error) {
    if (!["STORE_BUSY", "STORE_UNWRITABLE", "DISK_FULL"].includes(codeOf(error) ?? "")) throw error;
  }
  return projectId;
}
