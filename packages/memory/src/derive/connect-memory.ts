import type { GraphNode } from "../graph.js";
import { idOf } from "./id-of.js";
import type { Draft, Turn } from "./open-state.js";
import { link, type Session } from "./session.js";
import { coverage, substanceOf } from "./text/terms.js";

/** The share of an open problem's terms that later work must name to have solved it. */
const SOLVES = 0.5;
export const UNDOES =
  /(?:^|^Committed: |” Result: )(?:Remove|Revert|Drop)(?:d|ed|ped)? (?:the )?(.{8,60}?)(?: - |[.,;:]| (?:from|in|and|since|because)\b|$)/;
const ADDS = /(?:^|: )Add(?:ed)? (.*?)\.(?: |$)/;

/** Links a memory to its prompt, its task, its turn's other memories, and earlier ones that it ends. */
export function connectMemory(
  session: Session,
  turn: Turn,
  node: GraphNode,
  draft: Draft,
  siblings: readonly GraphNode[],
): void {
  const { id, kind, title, text } = node;
  const { task, earlier } = session.state;
  for (const edge of draft.links ?? []) link(session, id, edge.kind, edge.to);
  if (node.origin !== "user") link(session, id, "caused_by", turn.promptId);
  link(session, id, "same_task", task?.promptId);
  link(session, draft.solves, "solved_by", id);

  for (const other of draft.key === "outcome" ? siblings : []) {
    if (other.id === idOf(turn.id, "bug")) link(session, other.id, "solved_by", id);
    if (other.kind === "decision") link(session, id, "depends_on", other.id);
  }
  if (!turn.worked || (kind !== "solution" && kind !== "task_summary")) return;
  const [, removed = ""] = UNDOES.exec(title) ?? [];
  for (const old of substanceOf(removed) >= 2 ? earlier : []) {
    const [, added = ""] = ADDS.exec(old.title) ?? [];
    if (coverage(removed, added) === 1) link(session, id, "supersedes", old.id);
  }
  for (const old of earlier.filter(({ kind }) => kind === "unresolved" || kind === "bug")) {
    // "Go ahead and fix it" names nothing, but answers the diagnosis just before it.
    const takenUp = old.kind === "bug" && old.turnId === turn.previousId && kind === "solution";
    if (takenUp || coverage(old.title, `${title} ${text}`) >= SOLVES)
      link(session, old.id, "solved_by", id);
  }
}
