import type { GraphNode } from "../graph.js";
import { conclusionOf } from "./extract/conclusion.js";
import { confirmed, deadEndsOf } from "./extract/debugging.js";
import { idOf } from "./id-of.js";
import type { Draft, Earlier, Turn } from "./open-state.js";
import { isTestFile, namedIn } from "./paths.js";
import { addNode, link, retract, type Session } from "./session.js";
import { coverage, substanceOf } from "./text/terms.js";

/** The share of a statement's terms that another must hold for it to be a repeat. */
const REPEATS = 0.75;
/** The share of an open problem's terms that later work must name to have solved it. */
const SOLVES = 0.5;
/** Less is enough against the turn's own account, which is the later and surer telling. */
const RETOLD = 0.5;
const UNDOES =
  /^(?:Committed: )?(?:Remove|Revert|Drop)(?:d|ed|ped)? (?:the )?(.{8,60}?)(?: - |[.,;:]| (?:from|in|and|since|because)\b|$)/;
const MAX_FILES = 8;
/** If a turn changed more files than this, a remark made along the way is not about them all. */
const FEW_FILES = 3;
const MAX_EARLIER = 24;

/** Brings the graph in line with the open turn: adds or rewords its memories, and retracts the rest. */
export function publishTurn(session: Session): GraphNode[] {
  const { turn } = session.state;
  if (!turn) return [];
  const before = turn.published;
  const drafts = draftsOf(session, turn);
  const nodes = drafts.map((draft) => nodeOf(session, turn, draft));
  turn.published = Object.fromEntries(nodes.map((node) => [node.id, idOf(JSON.stringify(node))]));
  for (const [index, node] of nodes.entries()) {
    if (before[node.id] !== turn.published[node.id]) addNode(session, node);
    connect(session, turn, node, drafts[index] as Draft, nodes);
  }
  for (const id of Object.keys(before)) if (!turn.published[id]) retract(session, id);
  return nodes;
}

export function closeTurn(session: Session): void {
  const { state } = session;
  const { turn } = state;
  if (!turn) return;
  const roleOf = ({ id }: GraphNode): Earlier["role"] =>
    !turn.worked ? "claim" : id === idOf(turn.id, "outcome") ? "account" : undefined;
  const closed = publishTurn(session).map((node) => ({
    ...node,
    text: "",
    turnId: turn.id,
    role: roleOf(node),
  }));
  state.earlier = [...state.earlier, ...closed].slice(-MAX_EARLIER);
  state.turn = undefined;
}

function draftsOf({ state }: Session, turn: Turn): Draft[] {
  const conclusion = conclusionOf(turn);
  const ended = turn.reply && !turn.interruptedAt && !turn.failure;
  const candidates = [
    ...turn.drafts.filter(({ origin }) => origin === "user"),
    ...conclusion,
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
    if (!said && !isRetold(draft, conclusion, state.earlier)) kept.push(draft);
  }
  return kept;
}

/** A plan or a diagnosis that the turn's account tells again, or a commit of work already told. */
function isRetold(
  draft: Draft,
  conclusion: readonly Draft[],
  earlier: readonly Earlier[],
): boolean {
  if (earlier.some(({ title }) => title === draft.title)) return true;
  if (draft.origin === "user" || conclusion.includes(draft)) return false;
  const [, subject] = /^Committed: (.*?)\.(?: |$)/.exec(draft.title) ?? [];
  if (subject)
    return earlier.some(
      ({ role, title }) =>
        role === "account" && coverage(subject, title) >= REPEATS && !UNDOES.test(subject),
    );
  const told = conclusion.map(({ title }) => title).join(" ");
  return draft.kind !== "fact" && coverage(draft.title, told) >= RETOLD;
}

function nodeOf({ state }: Session, turn: Turn, draft: Draft): GraphNode {
  const { kind, title, at, origin = "agent" } = draft;
  const { gist } = turn.request;
  // The request often has the words that a later prompt will use.
  const addsWords = draft.key === "outcome" && coverage(gist, title) < REPEATS;
  return {
    id: idOf(turn.id, draft.key),
    kind,
    title,
    text: [draft.text, addsWords && `Request: ${gist}`].filter(Boolean).join("\n"),
    files: filesOf(turn, draft),
    createdAt: at,
    origin,
    sessionId: turn.sessionId,
    taskId: state.task?.id,
    branch: turn.branch,
    folder: turn.folder,
  };
}

function filesOf({ changed, read }: Turn, { key, title, files }: Draft): string[] {
  const named = namedIn(title, [...changed, ...read]);
  const aboutAll =
    key === "outcome" ||
    key === "unfinished" ||
    (named.length === 0 && changed.length <= FEW_FILES);
  const concerned = files ?? (aboutAll ? changed : []);
  const sourceFirst = concerned.toSorted((a, b) => Number(isTestFile(a)) - Number(isTestFile(b)));
  return [...new Set([...named, ...sourceFirst])].slice(0, MAX_FILES);
}

function connect(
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
    const [, added = ""] = /^(?:Committed: )?Add(?:ed)? (.*?)\.(?: |$)/.exec(old.title) ?? [];
    if (coverage(removed, added) === 1) link(session, id, "supersedes", old.id);
  }
  for (const old of earlier.filter(({ kind }) => kind === "unresolved" || kind === "bug")) {
    // "Go ahead and fix it" names nothing, but answers the diagnosis just before it.
    const takenUp = old.kind === "bug" && old.turnId === turn.previousId && kind === "solution";
    if (takenUp || coverage(old.title, `${title} ${text}`) >= SOLVES)
      link(session, old.id, "solved_by", id);
  }
}
