import type { Memory, MemoryStore } from "@contextmesh/memory";
import { Fault } from "../fault.js";
import type { Mesh } from "../mesh.js";
import { memoryOf } from "./open-memory.js";
import type { Project } from "./project.js";

/** Shorter, and a slip of the hand could name a memory. */
const MIN_PREFIX_CHARACTERS = 4;
const MATCHES_NAMED = 5;

/** The memory in `store` with this id, or the only one whose id starts with it. */
export async function matchMemory(
  store: Pick<MemoryStore, "get" | "list">,
  projectId: string,
  id: string,
): Promise<Memory | undefined> {
  const [exact] = await store.get(projectId, [id]);
  if (exact || id.length < MIN_PREFIX_CHARACTERS) return exact;
  const matches = await store.list(projectId, { idPrefix: id, limit: MATCHES_NAMED });
  if (matches.length <= 1) return matches[0];
  const ids = matches.map((memory) => memory.id).join(", ");
  throw new Fault("AMBIGUOUS_ID", `Several ids start with ${id}, such as ${ids}. Give more of it.`);
}

/** As `matchMemory`, among this machine's memories. Throws `NO_SUCH_MEMORY`. */
export async function findMemory(mesh: Mesh, project: Project, id: string): Promise<Memory> {
  const memory = await matchMemory(await memoryOf(mesh), project.id, id);
  if (!memory) throw noSuchMemory(project, id);
  return memory;
}

export function noSuchMemory(project: Project, id: string): Fault {
  return new Fault(
    "NO_SUCH_MEMORY",
    `The project ${project.name} has no memory ${JSON.stringify(id.slice(0, 80))}. \`contextmesh memory list\` shows the ids.`,
  );
}
