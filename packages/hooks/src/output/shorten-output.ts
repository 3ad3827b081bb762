import { type Line, MAX_CHARACTERS, RANKS, type Ranking, rankLines } from "./rank-lines.js";

export interface ShortenOptions {
  /** Where the reader can find the whole output, such as a file's path. */
  readonly fullTextAt?: string;
  /** Repeated in the closing note. No verdict is ever drawn from the text. */
  readonly exitCode?: number;
}

export interface ShortenedOutput {
  readonly text: string;
  /** False when `text` is the input, unchanged. */
  readonly shortened: boolean;
}

export interface Shortener {
  /** Takes the next piece of output, which may end anywhere. */
  write(text: string): void;
  end(options?: ShortenOptions): ShortenedOutput;
}

/** About 1,000 tokens. Below it a second call to fetch the full text costs more than was cut. */
const BUDGET_CHARACTERS = 4_000;
/** Chosen by eye: room for the diff and code frame of two or three failures. */
const DETAIL_CHARACTERS = 1_500;
/** Allows for the marker that may precede a kept line. */
const MARKER_CHARACTERS = 28;
/** Of a line with no end in sight, this much of each end is read. */
const LINE_END_CHARACTERS = 500_000;

/**
 * Shortens a command's output for a model. It keeps the start, the end, every error with its
 * location and the runner's totals, and marks each gap. Short output comes back unchanged.
 */
export function shortenOutput(output: string, options?: ShortenOptions): ShortenedOutput {
  const shortener = createShortener();
  shortener.write(output);
  return shortener.end(options);
}

/** `shortenOutput` for a stream of any length, in bounded memory. */
export function createShortener({ firstLineNumber = 1 } = {}): Shortener {
  const lines = rankLines(firstLineNumber);
  let opening = "";
  let unfinished = "";
  return {
    write(text) {
      if (opening.length <= 2 * MAX_CHARACTERS) opening += text.slice(0, 2 * MAX_CHARACTERS + 1);
      const pieces = text.split("\n");
      pieces[0] = unfinished + pieces[0];
      unfinished = pieces.pop() ?? "";
      for (const piece of pieces) lines.add(piece);
      if (unfinished.length > 4 * LINE_END_CHARACTERS) {
        unfinished = `${unfinished.slice(0, LINE_END_CHARACTERS)}…${unfinished.slice(-LINE_END_CHARACTERS)}`;
      }
    },
    end(options = {}) {
      if (opening.length <= BUDGET_CHARACTERS) return { text: opening, shortened: false };
      if (unfinished) lines.add(unfinished);
      const text = render(lines.ranking(), firstLineNumber, options);
      const shortened = text.length < opening.length;
      return { text: shortened ? text : opening, shortened };
    },
  };
}

/** Errors may pass the budget; the rest is taken by rank while it lasts. */
function choose({ candidates }: Ranking): Line[] {
  const chosen = new Set<Line>();
  const positions = new Set([0]);
  let size = 0;
  for (const rank of RANKS) {
    const wanted = candidates[rank].reduce((sum, { text }) => sum + text.length + 1, size);
    // A flood of like errors cannot be shown whole, and a sample says as much as a screenful.
    const essential =
      rank === "similarError"
        ? wanted <= MAX_CHARACTERS
        : RANKS.indexOf(rank) <= RANKS.indexOf("error");
    // Many errors must not leave the first ones without their diffs and code frames.
    const allowance = rank === "detail" ? size + DETAIL_CHARACTERS : 0;
    const limit = essential ? MAX_CHARACTERS : Math.max(BUDGET_CHARACTERS, allowance);
    for (const line of candidates[rank]) {
      if (chosen.has(line)) continue;
      const cost =
        line.text.length + 1 + (positions.has(line.position - 1) ? 0 : MARKER_CHARACTERS);
      if (size + cost > Math.min(limit, MAX_CHARACTERS)) break;
      size += cost;
      chosen.add(line);
      positions.add(line.position);
    }
  }
  return [...chosen].sort((a, b) => a.number - b.number);
}

function render(ranking: Ranking, firstLineNumber: number, options: ShortenOptions): string {
  const chosen = choose(ranking);
  const body = chosen.flatMap((line, index) => {
    const before = chosen[index - 1];
    if (!before || line.position === before.position + 1) return [line.text];
    if (line.position === before.position + 2 && line.textBefore.length < MARKER_CHARACTERS) {
      return [line.textBefore, line.text];
    }
    const [from, to] = [before.number + 1, line.number - 1];
    return [from === to ? `[line ${from} cut]` : `[lines ${from}-${to} cut]`, line.text];
  });
  const errors = new Set(chosen.filter(({ kind }) => kind === "error").map(({ text }) => text));
  const errorsCut = ranking.errorCount - errors.size;
  const lineCount = ranking.lastLineNumber - firstLineNumber + 1;
  const note = [
    `Shortened from ${lineCount} ${lineCount === 1 ? "line" : "lines"}.`,
    errorsCut > 0 && `${errorsCut} more lines that look like errors did not fit.`,
    options.exitCode !== undefined && `Exit code ${options.exitCode}.`,
    options.fullTextAt ? `Full text: ${options.fullTextAt}` : "The full text was not saved.",
  ];
  return `${[...body, `[contextmesh: ${note.filter(Boolean).join(" ")}]`].join("\n")}\n`;
}
