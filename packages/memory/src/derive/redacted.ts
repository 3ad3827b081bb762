import { stripVTControlCharacters } from "node:util";
import { redact } from "../redact/index.js";

/** More than anyone types or any reply holds. What follows it is pasted or generated. */
const MAX_CHARACTERS = 32_000;
const ASKS_FOR_SECRET =
  /\b(?:what(?: is|['’]s)|enter|provide|paste|give me|send me|share|need)\b.{0,60}\b(?:pass(?:word|phrase)|secret|token|api key|credentials?)\b/i;

/** A logged text made safe to keep. A very long one ends at a space, so no secret is cut in two. */
export function redacted(text: string): Promise<string> {
  // Colours go first, since they may stand between a secret and its name.
  if (text.length <= MAX_CHARACTERS) return redact(stripVTControlCharacters(text));
  const head = stripVTControlCharacters(text.slice(0, MAX_CHARACTERS));
  return redact(head.slice(0, Math.max(0, head.lastIndexOf("\n"), head.lastIndexOf(" "))));
}

/** The answer to such a question may be a bare secret, with nothing around it to go by. */
export function asksForSecret(question: string): boolean {
  return ASKS_FOR_SECRET.test(question.slice(0, MAX_CHARACTERS));
}
