import type { Node } from "web-tree-sitter";

const MAX_SIGNATURE_CHARACTERS = 160;
/** Not a Rust lifetime, which follows `&`, `<` or a comma. */
const STRING = /(["`]|(?<![&<\w]|[,+] )'|(?<=\b[bfru])')(?:\\.|(?!\1).)*\1?/g;
const COMMENT_OR_DECORATOR = /^\s*(\/\/|\/\*|\*( |\/|$)|#[ #[]|#$|@\w)/;
const MAX_COMMENT_LINES = 40;

/** The text before the body, on one line, less any string that a default value or annotation holds. */
export function signatureOf(node: Node, name: Node, text: string): string {
  const value = node.childForFieldName("value") ?? node.childForFieldName("right");
  const body = (value ?? node).childForFieldName("body");
  const start = Math.max(node.startIndex, name.startIndex - name.startPosition.column);
  const end = Math.min(body?.startIndex ?? node.endIndex, start + 4 * MAX_SIGNATURE_CHARACTERS);
  const [head = ""] = body ? [text.slice(start, end)] : text.slice(start, end).split("\n", 1);
  const signature = head
    .replace(STRING, (literal) => (literal.length > 2 ? '"…"' : literal))
    .replace(/(?:^|\s)(?:#|\/\/) .*/gm, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<=\() |,? (?=\))| ?(?:[:{]|=>)? ?$/g, "");
  return signature.length > MAX_SIGNATURE_CHARACTERS
    ? `${signature.slice(0, MAX_SIGNATURE_CHARACTERS - 1)}…`
    : signature;
}

export function lastLineOf({ startPosition, endPosition }: Node): number {
  const endsAtLineBreak = endPosition.column === 0 && endPosition.row > startPosition.row;
  return endsAtLineBreak ? endPosition.row : endPosition.row + 1;
}

/** The first line of the comments and decorators that end just above the zero-based `row`. */
export function commentAbove(lines: readonly string[], row: number): number | undefined {
  let first = row;
  while (row - first < MAX_COMMENT_LINES && COMMENT_OR_DECORATOR.test(lines[first - 1] ?? ""))
    first--;
  return first < row ? first + 1 : undefined;
}
