import type { GraphDelta, GraphEdge, GraphNode } from "@contextmesh/memory";
import { MEMORY_KINDS } from "@contextmesh/memory";
import { readStance } from "./read-stance.js";
import { relate, type Statement } from "./relate.js";

/** A current memory that a new one may bear on. */
export interface Neighbour {
  readonly node: GraphNode;
  readonly cosine?: number;
}

/**
 * Returns `delta` with its memories linked to those they replace or solve, and without those that
 * only repeat one. Logs are not harvested in time order, so either side may be the newer.
 */
export async function linkMemories(
  delta: GraphDelta,
  neighboursOf: (node: GraphNode, earlierInDelta: readonly GraphNode[]) => Promise<Neighbour[]>,
): Promise<GraphDelta> {
  const mergedInto = new Map<string, string>();
  const links: GraphEdge[] = [];
  const replaced = new Set(
    delta.edges.filter(({ kind }) => kind === "supersedes").map(({ to }) => to),
  );
  const kept: GraphNode[] = [];
  const statements = new Map<string, Statement>();
  function read(node: GraphNode): Statement {
    const known = statements.get(node.id);
    const statement =
      known?.title === node.title ? known : { ...node, stance: readStance(node.title) };
    statements.set(node.id, statement);
    return statement;
  }

  for (const node of delta.nodes.filter(isMemory)) {
    const isCurrent = ({ id }: GraphNode): boolean =>
      id !== node.id && !replaced.has(id) && !delta.retracted?.includes(id);
    const neighbours = (await neighboursOf(node, kept)).filter((neighbour) =>
      isCurrent(neighbour.node),
    );
    const found = neighbours.map(({ node: other, cosine }) => {
      const [older, newer] = other.createdAt <= node.createdAt ? [other, node] : [node, other];
      return { other, older, newer, relation: relate(read(newer), read(older), cosine) };
    });

    // What a person stored by hand keeps its id and its words, and replaces its twin instead.
    const twin = node.origin !== "manual" && found.find(({ relation }) => relation === "repeats");
    if (twin) {
      mergedInto.set(node.id, twin.other.id);
      continue;
    }
    kept.push(node);
    for (const { older, newer, relation } of found) {
      if (!relation || isOneBreath(older, newer)) continue;
      if (relation === "solves") links.push({ from: older.id, kind: "solved_by", to: newer.id });
      else {
        links.push({ from: newer.id, kind: "supersedes", to: older.id });
        replaced.add(older.id);
      }
    }
  }

  const idOf = (id: string): string => mergedInto.get(id) ?? id;
  const edges = delta.edges.map((edge) => ({ ...edge, from: idOf(edge.from), to: idOf(edge.to) }));
  return {
    ...delta,
    nodes: delta.nodes.filter(({ id }) => !mergedInto.has(id)),
    edges: [...edges.filter(({ from, to }) => from !== to), ...links],
  };
}

export function isMemory({ kind }: GraphNode): boolean {
  return (MEMORY_KINDS as readonly string[]).includes(kind);
}

/** Two statements of one message stand side by side; neither came later. */
function isOneBreath(left: GraphNode, right: GraphNode): boolean {
  return (
    left.sessionId !== undefined &&
    left.sessionId === right.sessionId &&
    left.createdAt === right.createdAt
  );
}
