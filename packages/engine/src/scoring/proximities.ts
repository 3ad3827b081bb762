import type { Scored } from "@contextmesh/gating";
import type { Memory } from "@contextmesh/memory";
import { memoryOf } from "../memories/open-memory.js";
import type { Project } from "../memories/project.js";
import type { Mesh } from "../mesh.js";

export interface WorkInHand {
  readonly prompt: string;
  readonly filesInPlay?: readonly string[];
  readonly taskId?: string;
}

/** The edges of this many of the best candidates are read. */
const SEEDS = 5;

/**
 * How near each candidate lies to the work in hand, from 0 to 1. One in the current task is at 1.
 * An edge to another candidate, or a task in common, lends it that one's probability of relevance.
 */
export async function proximities(
  mesh: Mesh,
  project: Project,
  ranked: readonly Scored<Memory>[],
  { taskId }: WorkInHand,
): Promise<Map<string, number>> {
  const nearness = new Map<string, number>();
  const raise = (id: string, to: number) => nearness.set(id, Math.max(to, nearness.get(id) ?? 0));
  const seeds = ranked.slice(0, SEEDS);
  const store = await memoryOf(mesh);
  const edges = await store.edges(
    project.id,
    seeds.map(({ memory }) => memory.id),
  );

  for (const { memory: seed, probability } of seeds) {
    for (const { from, to } of edges) {
      if (from === seed.id || to === seed.id) raise(from === seed.id ? to : from, probability);
    }
    for (const { memory } of ranked) {
      if (memory !== seed && seed.taskId && memory.taskId === seed.taskId)
        raise(memory.id, probability);
    }
  }
  for (const { memory } of ranked) {
    if (taskId && memory.taskId === taskId) raise(memory.id, 1);
  }
  return nearness;
}
