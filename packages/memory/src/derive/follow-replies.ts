import { followAside } from "./extract/debugging.js";
import { fromRecap } from "./extract/documents.js";
import { statementsOf } from "./extract/statements.js";
import { addDraft, keepLatest, type Turn } from "./open-state.js";
import { withdrawGuesses } from "./publish-turn.js";
import { redacted } from "./redacted.js";
import type { EventOf, Session } from "./session.js";
import { CONCEDES, SELF_CORRECTION } from "./text/agent-cues.js";
import { fingerprintsOf, isEcho } from "./text/echoes.js";
import { type Passage, passagesOf } from "./text/passages.js";
import { substanceOf } from "./text/terms.js";
import { clip, fit } from "./text/wording.js";

const MAX_SHOWN_LINES = 200;
const MAX_REPLY_PASSAGES = 80;
const MIN_CORRECTION_SUBSTANCE = 3;
const MIN_REPORT_PASSAGES = 4;
const REPORTS_COMPLETION = /\b(?:summary|complete[d.]?|implemented|done|finished|accomplished)\b/i;
const OUR_BLOCK = /<contextmesh-(\w{1,10})[^>]{0,200}>[\s\S]*?(?:<\/contextmesh-\1>|$)/g;
/** Words that only order the work, and say nothing of how it should be. */
const SEQUENCING = /\b(?:commit|push|continue|proceed|go ahead|carry on|try again|restart)\b/i;

export async function followReply(
  session: Session,
  turn: Turn,
  event: EventOf<"reply">,
): Promise<void> {
  const passages = await newPassages(session, event.text);
  if (passages.length === 0 && event.text.trim() === "") return;
  const sentences = passages.flatMap((passage) => passage.sentences);
  if (sentences.some((sentence) => SELF_CORRECTION.test(sentence))) withdrawGuesses(session, turn);
  takeUp(turn, event.at, passages);
  const earlier = turn.reply?.passages ?? [];
  turn.reply = { at: event.at, passages: [...earlier, ...passages].slice(0, MAX_REPLY_PASSAGES) };
  turn.interruptedAt = undefined;
}

/** The agent has gone on working, so what it last said was not its final reply. */
export function setReplyAside(turn: Turn): void {
  const { reply } = turn;
  if (!reply) return;
  const opening = reply.passages
    .slice(0, 2)
    .flatMap(({ section, sentences }) => [section, ...sentences]);
  const isReport =
    reply.passages.length >= MIN_REPORT_PASSAGES && REPORTS_COMPLETION.test(opening.join(" "));
  if (isReport && turn.worked) turn.report = reply;
  else followAside(turn, reply);
  turn.reply = undefined;
}

/** Keeps the user's rulings and corrections, now that the agent has responded to them. */
export function takeUp(turn: Turn, at: string, answer: readonly Passage[] = []): void {
  const { steering } = turn;
  for (const ruling of turn.heard) addDraft(turn, ruling);
  turn.heard = [];
  turn.steering = undefined;
  const conceded = CONCEDES.test(answer[0]?.sentences.slice(0, 2).join(" ") ?? "");
  if (!steering || !(steering.certain || conceded)) return;
  const asks = /[?？]/.test(steering.text);
  if (!conceded && (asks || SEQUENCING.test(steering.text))) return;
  // A question alone settles nothing, so the agent's agreement goes with it.
  const agreed = statementsOf(answer.slice(0, 1)).find(
    ({ text }) => substanceOf(text) >= MIN_CORRECTION_SUBSTANCE,
  );
  if (substanceOf(steering.text) < (agreed ? 1 : MIN_CORRECTION_SUBSTANCE) || (asks && !agreed))
    return;
  const said = `The user corrected the agent: “${clip(steering.text, agreed ? 140 : 240)}”`;
  addDraft(turn, {
    kind: "decision",
    title: agreed && conceded ? clip(`${said} Agreed: ${agreed.text}`) : fit([said]),
    origin: "user",
    at,
    links: [{ kind: "caused_by", to: steering.promptId }],
  });
}

export async function followRecap(
  session: Session,
  turn: Turn,
  event: EventOf<"recap">,
): Promise<void> {
  const start = Math.max(0, event.text.toLowerCase().lastIndexOf("errors and fixes"));
  const found = fromRecap(await newPassages(session, event.text.slice(start)));
  for (const content of found) addDraft(turn, { ...content, at: event.at });
}

/** Remembers what the model was told, so that its repeating it is not mistaken for news. */
export async function noteShown({ state }: Session, text: string): Promise<void> {
  for (const line of fingerprintsOf(await redacted(text)))
    keepLatest(state.shown, line, MAX_SHOWN_LINES);
}

export function withoutOurBlocks(text: string): string {
  return text.replace(OUR_BLOCK, "");
}

async function newPassages({ state, instructions }: Session, text: string): Promise<Passage[]> {
  const known = [...state.shown, ...instructions];
  return passagesOf(await redacted(withoutOurBlocks(text)))
    .map((passage) => ({
      ...passage,
      sentences: passage.sentences.filter((line) => !isEcho(line, known)),
    }))
    .filter(({ sentences }) => sentences.length > 0);
}
