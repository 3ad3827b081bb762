import { type Reading, readLine } from "./read-line.js";

/** Why a line may be shown, most pressing first. */
export const RANKS = [
  "edge",
  "totals",
  "error",
  "similarError",
  "detail",
  "warning",
  "plain",
] as const;
export type Rank = (typeof RANKS)[number];

export interface Line extends Reading {
  readonly number: number;
  /** Lines that are not blank are counted again here, so that a gap of blanks is no gap. */
  readonly position: number;
  readonly textBefore: string;
}

export interface Ranking {
  readonly candidates: Readonly<Record<Rank, readonly Line[]>>;
  readonly lastLineNumber: number;
  /** Error lines, not counting exact repeats. */
  readonly errorCount: number;
}

/** Just under the 30,000 characters at which Claude Code swaps output for a preview. */
export const MAX_CHARACTERS = 28_000;

// Chosen on the fixtures: the least that keeps each runner's banner, summary and failure detail.
const HEAD_LINES = 5;
const TAIL_LINES = 10;
const LINES_BEFORE_ERROR = 3;
const LINES_AFTER_ERROR = 12;
const ALIKE_IN_FULL = 3;
const MAX_TOTALS = 20;
const MAX_REMEMBERED = 20_000;
/** Source that a compiler quotes under a message. */
const CODE_FRAME = /^[\s\d]*\|/;

/** Sorts lines into ranks as they arrive. A rank stops growing once it could fill the output. */
export function rankLines(firstLineNumber: number): {
  add(raw: string): void;
  ranking(): Ranking;
} {
  const candidates = Object.fromEntries(RANKS.map((rank) => [rank, [] as Line[]])) as Record<
    Rank,
    Line[]
  >;
  const sizes = new Map<Rank, number>();
  const [timesSaid, timesAlike] = [counter(), counter()];
  const recent: Line[] = [];
  let number = firstLineNumber - 1;
  let position = 0;
  let errorCount = 0;
  let previous = { raw: "", reading: readLine(""), shape: "", run: 0 };
  let open: { error: Line; rank: Rank; repeated: boolean; located: boolean } | undefined;
  let warning: { position: number; shown: boolean } | undefined;

  function offer(line: Line, rank: Rank): void {
    const size = sizes.get(rank) ?? 0;
    if (size > MAX_CHARACTERS) return;
    sizes.set(rank, size + line.text.length + 1);
    candidates[rank].push(line);
  }

  function addError(error: Line, shape: string): void {
    const repeated = timesSaid(error.text) > 1;
    const rank = repeated || timesAlike(shape) > ALIKE_IN_FULL ? "similarError" : "error";
    open = { error, rank, repeated, located: error.located };
    if (repeated) return;
    errorCount++;
    offer(error, rank);
    for (const line of recent.slice(-LINES_BEFORE_ERROR)) {
      if (line.kind !== "plain") continue;
      // A Python traceback names the place first.
      if (line.located && !error.located) offer(line, rank);
      else if (rank === "error") offer(line, "detail");
    }
  }

  function addWarning(line: Line, shape: string): void {
    open = undefined;
    const shown = timesAlike(shape) === 1;
    warning = { position: line.position, shown };
    if (shown) offer(line, "warning");
  }

  function addPlain(line: Line, shape: string): void {
    addDetail(line);
    if (warning && line.position === warning.position + 1 && line.located) {
      if (warning.shown) offer(line, "warning");
    } else if (previous.run === 1 && !(warning && CODE_FRAME.test(line.text))) {
      if (timesAlike(shape) <= ALIKE_IN_FULL) offer(line, "plain");
    }
  }

  function addDetail(line: Line): void {
    if (!open || line.position - open.error.position > LINES_AFTER_ERROR) return;
    if (line.located && !open.located) {
      open.located = true;
      if (open.repeated && timesSaid(line.text) > 1) return;
      offer(open.error, open.rank);
      offer(line, open.rank);
    } else if (open.rank === "error" && previous.run <= ALIKE_IN_FULL) offer(line, "detail");
  }

  function add(raw: string): void {
    number++;
    const same = raw === previous.raw;
    const reading = same ? previous.reading : readLine(raw);
    if (reading.kind === "blank") return;
    const shape = same ? previous.shape : reading.text.replace(/\d+/g, "0");
    previous = { raw, reading, shape, run: shape === previous.shape ? previous.run + 1 : 1 };
    const { text, kind, located, totals } = reading;
    const textBefore = recent.at(-1)?.text ?? "";
    const line: Line = { text, kind, located, totals, number, position: ++position, textBefore };

    if (position <= HEAD_LINES) offer(line, "edge");
    if (totals) keepLast(candidates.totals, line, MAX_TOTALS);
    if (kind === "error") addError(line, shape);
    else if (kind === "warning") addWarning(line, shape);
    else if (kind === "plain") addPlain(line, shape);
    keepLast(recent, line, TAIL_LINES);
  }

  return {
    add,
    ranking: () => ({
      candidates: { ...candidates, edge: [...candidates.edge, ...recent] },
      lastLineNumber: number,
      errorCount,
    }),
  };
}

function keepLast(lines: Line[], line: Line, limit: number): void {
  if (lines.push(line) > limit) lines.shift();
}

/** Counts how often it has been given each text, starting afresh when it is full. */
function counter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => {
    if (counts.size >= MAX_REMEMBERED) counts.clear();
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    return count;
  };
}
