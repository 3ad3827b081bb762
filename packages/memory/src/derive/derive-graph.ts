import type { TranscriptEvent } from "@contextmesh/transcript";
import type { GraphDelta } from "../graph.js";
import { currentTurn, followPrompt } from "./follow-prompts.js";
import { followRecap, followReply, noteShown } from "./follow-replies.js";
import { followCall, followResult } from "./follow-tools.js";
import { publishTurn } from "./publish-turn.js";
import { type DeriveOptions, deltaOf, resumeSession, type Session } from "./session.js";
import { touchTask } from "./tasks.js";

export interface Derived {
  readonly delta: GraphDelta;
  /** Opaque and redacted. Pass it with the next batch of the same log. */
  readonly state: string;
}

/**
 * Turns the next events of one log into nodes, edges and tasks, all redacted. It calls no model
 * and touches no file. However a log is cut into batches, their deltas add up to the same
 * memories: a turn still open yields them at once, and later deltas reword or retract them.
 */
export async function deriveGraph(
  events: Iterable<TranscriptEvent>,
  options: DeriveOptions,
): Promise<Derived> {
  const session = resumeSession(options);
  for (const event of events) await follow(session, event);
  publishTurn(session);
  return { delta: deltaOf(session), state: JSON.stringify(session.state) };
}

async function follow(session: Session, event: TranscriptEvent): Promise<void> {
  const isToolEvent = event.type === "tool-call" || event.type === "tool-result";
  // A subagent's words reach the session as a tool result, so only its deeds count.
  if (event.agentId !== undefined && !isToolEvent) return;
  const turn = () => currentTurn(session, event);

  switch (event.type) {
    case "prompt":
      return followPrompt(session, event);
    case "reply":
      touchTask(session, event.at);
      return followReply(session, turn(), event);
    case "tool-call":
      return followCall(session, turn(), event);
    case "tool-result":
      return followResult(session, turn(), event);
    case "recap":
      return followRecap(session, turn(), event);
    case "hook-context":
    case "instructions":
      return noteShown(session, event.text);
    case "interrupt":
      turn().interruptedAt = event.at;
  }
}
