import type { TranscriptEvent } from "./events.js";

export type Verdict =
  /** `truncated`: the model was shown the start of the text, and not all of it. */
  | { readonly status: "delivered" | "truncated"; readonly at: string; readonly eventId: string }
  /** `unverifiable`: there are no events to judge by. */
  | { readonly status: "missing" | "unverifiable" };

/** Enough to tell one block from another, and less than either client keeps of a cut one. */
const HEAD_CHARACTERS = 200;

/**
 * Whether a model was shown `text`: it must be in hook context or a tool result, and a real call
 * by the same agent must follow before any compaction. `at` and `eventId` name that call.
 *
 * A caller that kept only a hash passes a function that recognises the text instead.
 */
export function verifyDelivery(
  events: Iterable<TranscriptEvent>,
  text: string | ((shown: string) => "whole" | "part" | undefined),
): Verdict {
  const recognise = typeof text === "string" ? recogniser(text.trim()) : text;
  const waiting = new Map<string | undefined, "whole" | "part">();
  let verdict: Verdict = { status: "unverifiable" };

  for (const event of events) {
    if (verdict.status === "unverifiable") verdict = { status: "missing" };
    const held = waiting.get(event.agentId);
    if (event.type === "hook-context" || event.type === "tool-result") {
      const found = held === "whole" ? held : recognise(event.text);
      if (found) waiting.set(event.agentId, found);
    } else if (event.type === "compaction") {
      waiting.delete(event.agentId);
    } else if (event.type === "model-call" && held) {
      const call = { at: event.at, eventId: event.id };
      if (held === "whole") return { status: "delivered", ...call };
      if (verdict.status === "missing") verdict = { status: "truncated", ...call };
    }
  }
  return verdict;
}

function recogniser(text: string): (shown: string) => "whole" | "part" | undefined {
  const head = text.slice(0, HEAD_CHARACTERS);
  return (shown) => {
    if (text === "" || !shown.includes(head)) return undefined;
    return shown.includes(text) ? "whole" : "part";
  };
}
