import type { GraphNode } from "../graph.js";
import { conclusionOf } from "./extract/conclusion.js";
import { confirmed, deadEndsOf } from "./extract/debugging.js";
import { idOf } from "./id-of.js";
import type { Draft, Earlier, Request, Turn } from "./open-state.js";
import { namedIn } from "./paths.js";
import { addNode, link, retract, type Session } from "./session.js";
import { coverage } from "./text/terms.js";
import { clip } from "./text/wording.js";

/** The share of a statement's terms that another must hold for it to be a repeat. */
const REPEATS = 0.8;
/** The share of an open problem's terms that later work must name to have solved it. */
const SOLVES = 0.5;
const MAX_FILES = 8;
const MAX_EARLIER = 30;

/** Brings the graph in line with the open turn: adds or rewords its memories, and retracts the rest. */
export function publishTurn(session: Session): void {
  const { turn } = session.state;
  if (turn) publish(session, turn, draftsOf(session, turn));
}

/** Ends the open turn, in the light of what the user said next. */
export function closeTurn(session: Session, verdict: Request["rejects"], at: string): void {
  const { state } = session;
  const { turn } = state;
  if (!turn) return;
  const drafts = draftsOf(session, turn).flatMap((draft) =>
    verdict ? judged(draft, verdict, turn, at) : draft,
  );
  const closed = publish(session, turn, drafts).map(
    ({ id, kind, title, origin }) =>
      ({ id, turnId: turn.id, kind, title, byUser: origin === "user" }) as Earlier,
  );
  state.earlier = [...state.earlier, ...closed].slice(-MAX_EARLIER);
  state.turn = undefined;
}

/** The agent says that it was wrong, so what it last claimed without changing anything goes. */
export function withdrawGuesses(session: Session, turn: Turn): void {
  const { state } = session;
  const isGuess = (kind: Draft["kind"]): boolean => kind === "fact" || kind === "bug";
  const lastTurnId = state.earlier.at(-1)?.turnId;
  const wrong = state.earlier.filter(
    ({ turnId, kind, title }) =>
      turnId === lastTurnId && isGuess(kind) && !title.startsWith("Dead end"),
  );
  for (const { id } of wrong) retract(session, id);
  state.earlier = state.earlier.filter((memory) => !wrong.includes(memory));
  turn.drafts = turn.drafts.filter(({ kind }) => !isGuess(kind));
}

function draftsOf({ state }: Session, turn: Turn): Draft[] {
  const ended = turn.reply && !turn.interruptedAt && !turn.failure;
  const candidates = [
    ...turn.drafts.filter(({ origin }) => origin === "user"),
    ...conclusionOf(turn),
    ...turn.drafts.filter(({ origin }) => origin !== "user"),
    ...(ended ? confirmed(turn) : []),
    ...deadEndsOf(turn),
  ];
  const kept: Draft[] = [];
  for (const draft of candidates) {
    const repeats = ({ title }: { title: string }): boolean =>
      coverage(draft.title, title) >= REPEATS;
    const said = kept.some(
      (other) => other.key === draft.key || (other.kind !== "bug" && repeats(other)),
    );
    if (!said && !state.earlier.some((other) => other.kind === draft.kind && repeats(other)))
      kept.push(draft);
  }
  return kept;
}

/** A fix that the user says failed is a dead end, and its diagnosis was a guess. */
function judged(draft: Draft, verdict: Request["rejects"], turn: Turn, at: string): Draft[] {
  if (!turn.worked || draft.origin === "user") return [draft];
  if (draft.key !== "outcome")
    return draft.kind === "bug" || draft.kind === "solution" ? [] : [draft];
  const label =
    verdict === "failed" ? "the problem remained after this" : "the user had this undone";
  return [
    {
      ...draft,
      key: "rejected",
      kind: "fact",
      title: clip(`Dead end, ${label}: ${draft.title}`),
      text: "",
      at,
    },
  ];
}

function publish(session: Session, turn: Turn, drafts: readonly Draft[]): GraphNode[] {
  const before = turn.published;
  turn.published = {};
  const nodes = drafts.map((draft) => nodeOf(session, turn, draft));
  for (const [index, node] of nodes.entries()) {
    turn.published[node.id] = idOf(JSON.stringify(node));
    if (before[node.id] !== turn.published[node.id]) addNode(session, node);
    connect(session, turn, node, drafts[index] as Draft, nodes);
  }
  for (const id of Object.keys(before)) if (!turn.published[id]) retract(session, id);
  return nodes;
}

function nodeOf({ state }: Session, turn: Turn, draft: Draft): GraphNode {
  const { kind, title, at, origin = "agent" } = draft;
  const named = namedIn(title, [...turn.changed, ...turn.read]);
  const concerned =
    draft.files ?? (draft.key === "outcome" || named.length === 0 ? turn.changed : []);
  const { gist } = turn.request;
  // The request often has the words that a later prompt will use.
  const request = origin === "agent" && coverage(gist, title) < REPEATS ? `Request: ${gist}` : "";
  return {
    id: idOf(turn.id, draft.key),
    kind,
    title,
    text: [draft.text, request].filter(Boolean).join("\n"),
    files: [...new Set([...named, ...concerned])].slice(0, MAX_FILES),
    createdAt: at,
    origin,
    sessionId: turn.sessionId,
    taskId: state.task?.id,
    branch: turn.branch,
    folder: turn.folder,
  };
}

function connect(
  session: Session,
  turn: Turn,
  node: GraphNode,
  draft: Draft,
  siblings: readonly GraphNode[],
): void {
  const { id, kind, title } = node;
  const { task, earlier } = session.state;
  for (const edge of draft.links ?? []) link(session, id, edge.kind, edge.to);
  if (node.origin !== "user") link(session, id, "caused_by", turn.promptId);
  link(session, id, "same_task", task?.promptId);
  link(session, draft.solves, "solved_by", id);

  if (draft.key === "outcome") {
    for (const other of siblings) {
      if (other.kind === "bug") link(session, other.id, "solved_by", id);
      if (other.kind === "decision") link(session, id, "depends_on", other.id);
    }
  }
  for (const old of earlier) {
    const isOpen = old.kind === "unresolved" || old.kind === "bug";
    const isWork = turn.worked && (kind === "solution" || kind === "task_summary");
    if (isOpen && isWork && coverage(old.title, `${title} ${node.text}`) >= SOLVES)
      link(session, old.id, "solved_by", id);
    const undone = turn.request.rejects === "unwanted" && old.turnId === earlier.at(-1)?.turnId;
    if (undone && old.kind === "decision" && !old.byUser && (isWork || kind === "decision"))
      link(session, id, "supersedes", old.id);
  }
}
