import { idOf } from "./id-of.js";
import type { Draft, Earlier, Turn } from "./open-state.js";
import { addNode, link, retract, type Session } from "./session.js";
import { coverage } from "./text/terms.js";
import { clip } from "./text/wording.js";

/** What the user, or the agent on second thoughts, says of the turn before. */
export type Verdict = "failed" | "unwanted";

/** The share of a memory's terms that a correction must hold to be about it. */
const NAMES = 0.3;

const LABELS: Readonly<Record<Verdict, string>> = {
  failed: "Tried, but the problem remained",
  unwanted: "Tried, but the user had it undone",
};

/** A fix that did not hold, or work that was undone, is replaced by a record of the dead end. */
export function rejectLastTurn(session: Session, turn: Turn, verdict: Verdict, at: string): void {
  const { state } = session;
  const claims = lastTurnOf(state.earlier, turn).filter(
    ({ kind, origin, role }) =>
      origin === "agent" && (role === "account" || kind === "solution" || kind === "bug"),
  );
  const work =
    claims.find(({ role }) => role === "account") ?? claims.find(({ kind }) => kind === "solution");
  if (!work || (verdict === "failed" && work.kind === "task_summary")) return;
  const { role: _role, turnId: _turnId, ...node } = work;
  const attempt = work.title.replace(/^(?:Reported|Asked): “.*?” Result: |^Committed: /, "");
  const id = idOf(work.id, verdict);
  const title = clip(`${LABELS[verdict]}: ${attempt}`);
  const text =
    attempt === work.title ? "" : work.title.slice(0, -attempt.length).replace(/ ?\w+: $/, "");
  addNode(session, { ...node, id, kind: "fact", title, text, createdAt: at });
  for (const claim of claims) link(session, id, "supersedes", claim.id);
  state.earlier = state.earlier.filter((memory) => !claims.includes(memory));
}

/** The agent says in `correction` that it was wrong, so its untried claims go, and those it names. */
export function withdrawGuesses(session: Session, turn: Turn, correction: string): void {
  const { state } = session;
  const isGuess = ({ kind, title }: Draft | Earlier): boolean =>
    (kind === "fact" || kind === "bug" || kind === "unresolved") && !title.startsWith("Dead end");
  const wrong = lastTurnOf(state.earlier, turn).filter(
    (memory) =>
      (isGuess(memory) && memory.role === "claim") ||
      (memory.origin === "agent" &&
        memory.kind !== "task_summary" &&
        coverage(memory.title, correction) >= NAMES),
  );
  for (const { id } of wrong) retract(session, id);
  state.earlier = state.earlier.filter((memory) => !wrong.includes(memory));
  const latest = turn.drafts.at(-1);
  if (latest && isGuess(latest) && !turn.worked) turn.drafts.pop();
}

function lastTurnOf(earlier: readonly Earlier[], { previousId }: Turn): Earlier[] {
  return earlier.filter(({ turnId }) => turnId === previousId);
}
