// Whole-line blocks at the end of a text file. `removeBlock` undoes `appendBlock` exactly.
import { lineEndingOf } from "./settings-text.js";

/** From the first character of a block's first line to the last of its last, without the ending. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export function appendBlock(text: string, lines: readonly string[]): string {
  const eol = lineEndingOf(text);
  if (text === "") return lines.join(eol) + eol;
  const body = text.replace(/\r?\n$/, "");
  return body + eol + eol + lines.join(eol) + text.slice(body.length);
}

export function replaceBlock(text: string, span: Span, lines: readonly string[]): string {
  return text.slice(0, span.start) + lines.join(lineEndingOf(text)) + text.slice(span.end);
}

export function removeBlock(text: string, { start, end }: Span): string {
  if (start === 0) return text.slice(end).replace(/^(\r?\n){1,2}/, "");
  return text.slice(0, start).replace(/(\r?\n){1,2}$/, "") + text.slice(end);
}
