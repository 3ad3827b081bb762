import { type GraphDelta, latestById } from "../graph.js";
import type { CaptureStep } from "../store.js";
import { planErasure, type Vocabulary } from "./plan-erasure.js";

/** What a replay must not bring back. It holds none of the forgotten words. */
export interface Tombstone {
  readonly id: string;
  /** An `echo` repeated a forgotten node. What was `reworded` stays, without the words. */
  readonly reason: "forgotten" | "echo" | "reworded";
  /** The present name of a reworded task. */
  readonly name: string | null;
}

export interface Addition {
  readonly delta: GraphDelta;
  readonly step?: CaptureStep;
}

/**
 * A delta and its capture step without what was forgotten. A replay that derives a forgotten
 * memory again brings its words along, so they can be erased from the rest of that replay too.
 */
export function withoutForgotten(
  { delta, step }: Addition,
  tombstones: readonly Tombstone[],
  vocabulary: Vocabulary,
): Addition {
  if (tombstones.length === 0) return { delta, step };
  const byId = new Map(tombstones.map((tombstone) => [tombstone.id, tombstone]));
  const around = {
    nodes: delta.nodes.filter(({ id }) => !byId.has(id)),
    tasks: delta.tasks.map((task) => ({ ...task, name: byId.get(task.id)?.name ?? task.name })),
    captures: step ? [step] : [],
  };
  const forgotten = delta.nodes.filter(({ id }) => byId.get(id)?.reason === "forgotten");
  const plan = planErasure(forgotten, around, vocabulary);
  const gone = new Set([...erasedIds(tombstones), ...plan.erased.map(({ id }) => id)]);
  return {
    delta: {
      ...delta,
      nodes: latestById([...around.nodes, ...plan.nodes]).filter(({ id }) => !gone.has(id)),
      tasks: latestById([...around.tasks, ...plan.tasks]),
      edges: delta.edges.filter(({ from, to }) => !gone.has(from) && !gone.has(to)),
    },
    step: plan.captures[0] ?? step,
  };
}

/** Every id in `delta` that a tombstone could name. */
export function idsIn({ nodes, tasks, edges }: GraphDelta): string[] {
  const ends = edges.flatMap(({ from, to }) => [from, to]);
  return [...new Set([...[...nodes, ...tasks].map(({ id }) => id), ...ends])];
}

export function erasedIds(tombstones: readonly Tombstone[]): string[] {
  return tombstones.filter(({ reason }) => reason !== "reworded").map(({ id }) => id);
}
