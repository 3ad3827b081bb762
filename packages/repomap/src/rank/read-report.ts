/** A line of a query. The first states the subject; the rest describe it, or paste code and output. */
export interface Line {
  readonly text: string;
  readonly role: "subject" | "prose" | "pasted";
}

/** A pasted log adds nothing after this, and would only cost time. */
const MAX_QUERY_CHARACTERS = 20_000;
const MIN_PROSE_WORDS = 4;
const MIN_PROSE_SHARE = 0.55;
const PLAIN_WORD = /^[A-Za-z'\u00c0-\uffff]+[,.:]?$/;
const FRAME_OR_IMPORT = /^\s*(File "|at |from \S+ import|import )/;

/** An issue form's heading or check-list item. */
const TEMPLATE_LINE = /^\s*(#{1,4} |- \[[ x]\]|(\*\*|__).*(\*\*|__):?\s*$)/i;
/** A line of `pip freeze` and its like, which would lead to the code that prints versions. */
const VERSION_LINE = /\d\.\d+\.\d|\w *(:|==) *(v?\d+\.\d|None\s*$)|\bversions?\b/i;
const MAX_VERSION_LINE_WORDS = 8;

/** Reads a query as the bug report that it may be, without its links, template and versions. */
export function readReport(query: string): Line[] {
  const text = query
    .slice(0, MAX_QUERY_CHARACTERS)
    .replace(/<!--[\s\S]*?-->|!\[[^\]\n]*\]\([^)\n]*\)/g, "")
    .replace(/(?<=[\s(<["'])https?:\/\/\S+/g, (url) => /\/blob\/[^/]+\/(.*)/.exec(url)?.[1] ?? "")
    .replace(/\b([a-z])\+\+(?!\w)/gi, "$1pp")
    .replace(/\b([a-z])#(?!\w)/gi, "$1sharp")
    .trim();
  let fenced = false;
  return text.split("\n").flatMap((line, at): Line[] => {
    if (/^\s*```[^`]*$/.test(line)) fenced = !fenced;
    if (at === 0) return [{ text: line, role: "subject" }];
    if ((!fenced && TEMPLATE_LINE.test(line)) || statesVersion(line)) return [];
    return [{ text: line, role: !fenced && isProse(line) ? "prose" : "pasted" }];
  });
}

function statesVersion(line: string): boolean {
  const isShort = line.trim().split(/\s+/).length <= MAX_VERSION_LINE_WORDS;
  return isShort && VERSION_LINE.test(line) && !FRAME_OR_IMPORT.test(line);
}

function isProse(line: string): boolean {
  const all = line.trim().split(/\s+/);
  const plain = all.filter((word) => PLAIN_WORD.test(word)).length;
  const enough = Math.max(MIN_PROSE_WORDS, all.length * MIN_PROSE_SHARE);
  return plain >= enough && !FRAME_OR_IMPORT.test(line);
}
