/** Kinds that stand alone as a statement, and so may be recalled. */
export const MEMORY_KINDS = [
  "decision",
  "fact",
  "bug",
  "solution",
  "unresolved",
  "task_summary",
] as const;
export type MemoryKind = (typeof MEMORY_KINDS)[number];

/** Kinds that record a raw happening. They connect memories and are never sent as notes. */
export type TraceKind =
  | "prompt"
  | "file_read"
  | "file_change"
  | "tool_result"
  | "error"
  | "test_result"
  | "commit";

/** Who stated it: the user or the agent in a session, `remember` and its like, or an import. */
export type Origin = "user" | "agent" | "manual" | "import";

export interface GraphNode {
  /** Short, globally unique, and derived from the source, so that a replay is harmless. */
  readonly id: string;
  readonly kind: MemoryKind | TraceKind;
  /** The statement itself: what a note shows. */
  readonly title: string;
  /** Further detail, one fetch away. May be empty. */
  readonly text: string;
  /** Relative to the repository root, with forward slashes. */
  readonly files: readonly string[];
  /** ISO 8601, UTC. */
  readonly createdAt: string;
  readonly origin: Origin;
  readonly sessionId?: string;
  readonly taskId?: string;
  readonly branch?: string;
  /** The working folder, relative to the repository root. */
  readonly folder?: string;
}

export const EDGE_KINDS = [
  "caused_by",
  "solved_by",
  "depends_on",
  "same_task",
  "supersedes",
] as const;

/** Reads as "`from` kind `to`": a bug is `solved_by` a solution, the new `supersedes` the old. */
export interface GraphEdge {
  readonly from: string;
  readonly kind: (typeof EDGE_KINDS)[number];
  readonly to: string;
}

export interface Task {
  readonly id: string;
  readonly sessionId: string;
  readonly name: string;
  readonly startedAt: string;
  readonly lastActiveAt: string;
  /** How many prompts it has had. The count outlives their traces. */
  readonly prompts: number;
}

/** What to add to a graph. A node or task whose id is known is updated in place. */
export interface GraphDelta {
  readonly nodes: readonly GraphNode[];
  readonly edges: readonly GraphEdge[];
  readonly tasks: readonly Task[];
  /** Ids of nodes that later events withdrew, such as a guess that proved wrong. */
  readonly retracted?: readonly string[];
  /** Marks to set once the nodes are in. */
  readonly marks?: readonly (Marks & { readonly id: string })[];
}

/** What may change about a memory without rewording it. An absent mark stays as it is. */
export interface Marks {
  readonly pinned?: boolean;
  readonly demoted?: boolean;
  readonly anchors?: readonly Anchor[];
  /** Replaces the memory's files, after a rename. */
  readonly files?: readonly string[];
}

/** A file, or a symbol in it, that existed when a memory was captured. */
export interface Anchor {
  readonly file: string;
  readonly symbol?: string;
}

/** A recallable node, with what the rest of the store says about it. */
export interface Memory extends GraphNode {
  readonly kind: MemoryKind;
  readonly supersededBy?: string;
  readonly solvedBy?: string;
  readonly anchors: readonly Anchor[];
  readonly pinned: boolean;
  readonly demoted: boolean;
  /** Who shared it, for a memory from a team store. */
  readonly author?: string;
}

export function isMemoryKind(kind: string): kind is MemoryKind {
  return (MEMORY_KINDS as readonly string[]).includes(kind);
}

/** One item for each id: the last, as if they had been stored in turn. */
export function latestById<T extends { readonly id: string }>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
