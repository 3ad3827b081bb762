import { costOfLines } from "./budget.js";
import type { Excerpt } from "./choose-excerpts.js";

const MAX_LINE_CHARACTERS = 240;
const HEAD_LINES = 2;
/** How fast a matching line's pull on its neighbours fades. */
const FADE_PER_LINE = 0.75;

/**
 * An excerpt's numbered lines within `limitTokens`. A long one keeps its head and the lines around
 * its best matches, and says what is left out.
 */
export function renderSource(
  excerpt: Excerpt,
  source: readonly string[],
  limitTokens: number,
): string[] {
  const { startLine } = excerpt;
  const lines = source.map((line, at) => `${startLine + at}\t${shortened(line.trimEnd())}`);
  if (costOfLines(lines) <= limitTokens) return lines;

  const pull = pullOf(excerpt, lines.length);
  const byPull = lines.map((_, at) => at).sort((a, b) => (pull[b] ?? 0) - (pull[a] ?? 0));
  const keeping = (count: number): string[] =>
    withGaps(lines, new Set(byPull.slice(0, count)), startLine);
  let [fits, tooMany] = [0, Math.min(lines.length, Math.ceil(limitTokens))];
  while (tooMany - fits > 1) {
    const middle = (fits + tooMany) >> 1;
    if (costOfLines(keeping(middle)) <= limitTokens) fits = middle;
    else tooMany = middle;
  }
  return fits > 0 ? keeping(fits) : [];
}

function pullOf({ heat, startLine, definition }: Excerpt, length: number): number[] {
  const pull = Array.from({ length }, (_, at) => heat[startLine + at] ?? 0);
  for (let at = 1; at < length; at++) {
    pull[at] = Math.max(pull[at] ?? 0, (pull[at - 1] ?? 0) * FADE_PER_LINE);
  }
  for (let at = length - 2; at >= 0; at--) {
    pull[at] = Math.max(pull[at] ?? 0, (pull[at + 1] ?? 0) * FADE_PER_LINE);
  }
  const head = (definition?.startLine ?? startLine) - startLine;
  return pull.fill(Number.MAX_VALUE, head, head + HEAD_LINES);
}

function withGaps(lines: readonly string[], kept: Set<number>, startLine: number): string[] {
  const shown: string[] = [];
  let next = 0;
  for (const at of [...kept, lines.length].sort((a, b) => a - b)) {
    if (at - next > 2) shown.push(`... lines ${startLine + next}-${startLine + at - 1} left out`);
    else shown.push(...lines.slice(next, at));
    shown.push(...lines.slice(at, at + 1));
    next = at + 1;
  }
  return shown;
}

function shortened(line: string): string {
  if (line.length <= MAX_LINE_CHARACTERS) return line;
  return `${line.slice(0, MAX_LINE_CHARACTERS).replace(/[\ud800-\udbff]$/, "")} ...`;
}
