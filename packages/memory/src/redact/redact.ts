import { findByContext } from "./by-context.js";
import { findByFormat } from "./by-format.js";

/** The start and end of a secret in a text. */
export type Span = readonly [start: number, end: number];

const PLACEHOLDER = "[redacted]";

/**
 * Replaces each secret with `[redacted]`, in time linear in the text. Call it before cutting a
 * text short, since half a secret is no longer recognised. Redacting twice changes nothing more.
 */
export async function redact(text: string): Promise<string> {
  const spans = [...findByContext(text), ...(await findByFormat(text))];
  let redacted = "";
  let from = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start >= from) redacted += text.slice(from, start) + PLACEHOLDER;
    from = Math.max(from, end);
  }
  return redacted + text.slice(from);
}
