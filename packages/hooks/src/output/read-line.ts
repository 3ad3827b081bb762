import { stripVTControlCharacters } from "node:util";

export type LineKind = "blank" | "noise" | "error" | "warning" | "plain";

export interface Reading {
  /** What a terminal would show, clipped. */
  readonly text: string;
  readonly kind: LineKind;
  /** Whether it names a place in the user's own code. */
  readonly located: boolean;
  /** Whether it looks like a runner's own count of results. */
  readonly totals: boolean;
}

/** Chosen by eye: a compiler's longest ordinary message fits, and a minified bundle does not. */
const MAX_LINE_CHARACTERS = 400;
const CHARACTERS_BEFORE_ERROR = 120;

const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** A test's name may hold any word, so a pass or a heading is recognised before anything else. */
const PASS = anyOf("", /^\s*(?:[✓✔√] |(?:--- )?PASS:? |ok \d)/, /\.\.\. ok$/, /::\S.* PASSED\b/);
const PROGRESS = anyOf(
  "",
  /^(?:std(?:out|err) \| \S|=== (?:RUN|PAUSE|CONT) |\s*# Subtest: )/,
  /^\s*(?:Compiling|Checking|Downloading|Downloaded|Fresh|Collecting|Auto-merging) \S+(?: \S+){0,4}$/,
  /^npm (?:http fetch GET [23]|http cache|timing|sill|verb)/,
  /^(?:remote: )?[A-Z][a-z]+ [a-z]+: +\d+% /,
);
const TOTALS = anyOf(
  "",
  /\b\d+ (?:passed|failed|passing|failing|skipped|vulnerabilit)/,
  /^(?:Found \d+ errors?|Ran \d+ tests?|(?:added|removed|changed) \d+ packages?|test result:)/,
  /^(?:# |ℹ )(?:tests|pass|fail) \d+$|\b\d+ files? changed|\b\d+ problems? \(/,
);
const ERROR = anyOf(
  "i",
  /(?<![\w/.-]|\b0 |\bno )(?:errors?|fail(?:s|ed|ures?|ing)?|fatal|panic(?:ked)?|exception)(?![\w/-]|\.\w)/,
  /\b(?:traceback|segmentation fault|core dumped|aborted|killed|timed out|denied|refused)\b/,
  /\b(?:not found|no such file|cannot find|could not|unable to|undefined reference|out of memory)\b/,
);
const ERROR_MARK = anyOf(
  "",
  /[a-z](?:Error|Exception)\b(?![.(]\w)/,
  /^\s*(?:[×✗✘✕✖●] |not ok |E {3}|CONFLICT |! \[)|\bERR!|\bE(?:NOENT|ACCES|CONN[A-Z]+|ADDRINUSE)\b/,
);
const WARNING = /\b(?:warn(?:ing)?|deprecated)\b/i;
const LOCATION = /\w\.[A-Za-z]\w{0,5}(?::\d+|\(\d+,\d+\)|", line \d+)/;
const LIBRARY = /node_modules\/|site-packages\/|\/lib\/python\d|node:internal|<frozen |\/rustc\//;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
const UNPRINTABLE = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\ufffd]/g;

/** Says what one line of a command's output is, by its look alone. */
export function readLine(raw: string): Reading {
  const drawn = lastRedraw(raw.includes("\u001b") ? stripVTControlCharacters(raw) : raw);
  const printable = drawn.replace(UNPRINTABLE, "").trimEnd();
  if (!printable) return { text: "", kind: "blank", located: false, totals: false };
  const binary = drawn.trimEnd().length > 1.25 * printable.length && !ERROR.test(printable);
  if (binary) return { text: "[binary data]", kind: "noise", located: false, totals: false };

  // A copy, since V8 keeps a whole chunk of output alive for as long as any slice of it.
  const text = ` ${clip(printable)}`.slice(1);
  const inLibrary = LIBRARY.test(text);
  const kind = kindOf(text, inLibrary);
  const totals = kind !== "noise" && TOTALS.test(text);
  return { text, kind, located: !inLibrary && LOCATION.test(text), totals };
}

function kindOf(text: string, inLibrary: boolean): LineKind {
  if (PASS.test(text) || PROGRESS.test(text)) return "noise";
  if (inLibrary && /^\s*(?:at |❯ |File ")|: in \S+$/.test(text)) return "noise";
  if (ERROR.test(text) || ERROR_MARK.test(text)) return "error";
  return WARNING.test(text) ? "warning" : "plain";
}

/** A progress bar redraws its line after a carriage return. An error drawn over still counts. */
function lastRedraw(line: string): string {
  if (!line.includes("\r")) return line;
  const draws = line.split("\r").filter((draw) => draw.trim());
  return draws.filter((draw, index) => index === draws.length - 1 || ERROR.test(draw)).join(" ");
}

/** Keeps a long line's start, its end, and the first error between them. */
function clip(text: string): string {
  if (text.length <= MAX_LINE_CHARACTERS) return text;
  const half = MAX_LINE_CHARACTERS / 2;
  const [start, middle, end] = [text.slice(0, half), text.slice(half, -half), text.slice(-half)];
  const cut = (characters: number): string => (characters ? ` [${characters} characters] ` : "");
  const errorAt = middle.search(ERROR);
  if (errorAt < 0) return wholeCharacters(start + cut(middle.length) + end);
  const from = Math.max(0, errorAt - CHARACTERS_BEFORE_ERROR);
  const error = middle.slice(from, from + MAX_LINE_CHARACTERS);
  return wholeCharacters(
    start + cut(from) + error + cut(middle.length - from - error.length) + end,
  );
}

/** An API refuses a request that holds half of a surrogate pair. */
function wholeCharacters(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "");
}
