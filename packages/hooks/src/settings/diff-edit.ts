import { structuredPatch } from "diff";
import type { Edit } from "./plan-edits.js";

/** About ten rows of a terminal. A file saved on one line can be megabytes long. */
const LONG_LINE_CHARACTERS = 1000;

/** The hunks of a unified diff. Unchanged lines are left out, since settings may hold keys. */
export function diffEdit({ path, before, after }: Edit): string {
  const { hunks } = structuredPatch(path, path, before?.text ?? "", after?.text ?? "", "", "", {
    context: 0,
  });
  return hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...narrow(
        lines.filter((line) => !line.startsWith("\\")).map((line) => line.replace(/\r$/, "")),
      ),
    ])
    .join("\n");
}

/** Cuts one long changed line down to the stretch that differs. */
function narrow(lines: readonly string[]): readonly string[] {
  const [removed = "", added = ""] = lines;
  const shortest = Math.min(removed.length, added.length);
  const isPair = lines.length === 2 && removed.startsWith("-") && added.startsWith("+");
  if (!isPair || shortest < LONG_LINE_CHARACTERS) return lines;
  let start = 1;
  while (start < shortest && removed[start] === added[start]) start++;
  let tail = 0;
  while (start + tail < shortest && removed.at(-1 - tail) === added.at(-1 - tail)) tail++;
  return lines.map((line) => `${line[0]}…${line.slice(start, line.length - tail)}…`);
}
