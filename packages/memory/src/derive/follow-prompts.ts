import type { TranscriptEvent } from "@contextmesh/transcript";
import { followAside } from "./extract/debugging.js";
import { type Prompt, readPrompt } from "./extract/read-prompt.js";
import { withoutOurBlocks } from "./follow-replies.js";
import { idOf } from "./id-of.js";
import type { Draft, Request, Turn } from "./open-state.js";
import { relativeTo } from "./paths.js";
import { closeTurn } from "./publish-turn.js";
import { redacted } from "./redacted.js";
import { addTrace, type EventOf, type Session } from "./session.js";
import { placePrompt } from "./tasks.js";
import { substanceOf } from "./text/terms.js";
import { asSentence, capitalised, clip, fit } from "./text/wording.js";

const MAX_CONSTRAINTS = 8;
const MAX_STEERING_CHARACTERS = 220;
/** A longer prompt after an interruption is a new request, and a shorter one steers the old. */
const MAX_STEERING_SENTENCES = 4;
const NO_REQUEST: Request = { gist: "", intent: "work" };

export async function followPrompt(session: Session, event: EventOf<"prompt">): Promise<void> {
  const open = session.state.turn;
  if (event.author === "machine") {
    // What the agent says to a notification adds to the turn, unless more work follows.
    if (open?.reply && open.worked) open.report ??= open.reply;
    if (open) open.reply = undefined;
    return;
  }
  const text = await redacted(withoutOurBlocks(event.text));
  const prompt = readPrompt(text);
  if (prompt.sentences.length === 0 && text.startsWith("/")) return;

  const id = idOf(event.id, "prompt");
  const title = prompt.gist || clip(prompt.sentences.join(" ")) || "(pasted text)";
  const steers =
    open !== undefined && isMidway(open) && prompt.sentences.length <= MAX_STEERING_SENTENCES;
  if (!steers) closeTurn(session, prompt.rejects, event.at);
  const mayShift = !steers && prompt.gist !== "" && !prompt.objects && !prompt.rejects;
  await placePrompt(session, event, { id, text: title, mayShift });
  const constraints = prompt.constraints
    .slice(0, MAX_CONSTRAINTS)
    .map((sentence) => clip(sentence));
  addTrace(session, event, { id, kind: "prompt", title, text: constraints.join("\n") });

  const turn = steers ? resumeTurn(open) : openTurn(session, event, id, requestOf(prompt, open));
  turn.heard = prompt.rulings.map((ruling) => rulingDraft(ruling, id, event.at));
  if (open?.usedTools) steer(turn, prompt, id, steers || prompt.objects);
}

/** For a subagent's log, or one that starts midway. */
export function openUnpromptedTurn(session: Session, event: TranscriptEvent): Turn {
  return openTurn(session, event, "", NO_REQUEST);
}

/** Notes words that may prove to be a correction, depending on how the agent takes them. */
export function steer(turn: Turn, prompt: Prompt, promptId: string, certain: boolean): void {
  const telling = prompt.sentences.filter((sentence) => substanceOf(sentence) > 0);
  const text = fit(
    telling.map((line) => asSentence(capitalised(line))),
    MAX_STEERING_CHARACTERS,
  );
  const eligible = prompt.rulings.length === 0 && (prompt.intent !== "problem" || prompt.objects);
  turn.steering = eligible && text !== "" ? { promptId, text, certain } : undefined;
}

export function rulingDraft(ruling: string, promptId: string, at: string): Omit<Draft, "key"> {
  const title = clip(`The user said: “${clip(ruling, 260)}”`);
  const links = [{ kind: "caused_by", to: promptId }] as const;
  return { kind: "decision", title, origin: "user", at, links };
}

function isMidway(turn: Turn): boolean {
  return (
    turn.usedTools === true && (turn.interruptedAt !== undefined || !(turn.reply ?? turn.report))
  );
}

function resumeTurn(turn: Turn): Turn {
  if (turn.reply) followAside(turn, turn.reply);
  turn.reply = undefined;
  turn.interruptedAt = undefined;
  return turn;
}

/** "Yes, go on" and "still broken" carry on with the request before them. */
function requestOf({ gist, intent, rejects, sentences }: Prompt, previous?: Turn): Request {
  const carriesOn =
    gist === "" && sentences.length > 0 && (rejects === "failed" || !previous?.worked);
  return carriesOn && previous ? { ...previous.request, rejects } : { gist, intent, rejects };
}

function openTurn(
  session: Session,
  event: TranscriptEvent,
  promptId: string,
  request: Request,
): Turn {
  session.state.turn = {
    id: event.id,
    promptId,
    sessionId: event.sessionId,
    request,
    branch: event.branch,
    folder: relativeTo(session.options.roots, event.cwd ?? "."),
    read: [],
    changed: [],
    uncommitted: [],
    calls: {},
    drafts: [],
    heard: [],
    published: {},
  };
  return session.state.turn;
}
