import type { GraphNode } from "../graph.js";
import { connectMemory, UNDOES } from "./connect-memory.js";
import { conclusionOf } from "./extract/conclusion.js";
import { confirmed, deadEndsOf } from "./extract/debugging.js";
import { idOf } from "./id-of.js";
import type { Draft, Earlier, Turn } from "./open-state.js";
import { isTestFile, namedIn } from "./paths.js";
import { addNode, retract, type Session } from "./session.js";
import { coverage } from "./text/terms.js";

/** The share of a statement's terms that another must hold for it to be a repeat. */
const REPEATS = 0.75;
/** Less is enough against the turn's own account, which is the later and surer telling. */
const RETOLD = 0.5;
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
    connectMemory(session, turn, node, drafts[index] as Draft, nodes);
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
    ...(turn.noted && !turn.usedTools ? [{ ...turn.noted, key: "noted" }] : []),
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
  const told = conclusion.map(({ title, text }) => `${title} ${text ?? ""}`).join(" ");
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
