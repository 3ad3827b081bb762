import { structuredPatch } from "diff";
import type { Edit } from "./plan-edits.js";

/** The hunks of a unified diff. Unchanged lines are left out, since settings may hold keys. */
export function diffEdit({ path, before, after }: Edit): string {
  const { hunks } = structuredPatch(path, path, before?.text ?? "", after?.text ?? "", "", "", {
    context: 0,
  });
  return hunks
    .flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines.filter((line) => !line.startsWith("\\")).map((line) => line.replace(/\r$/, "")),
    ])
    .join("\n");
}
