import { z } from "zod";
import { parseJson } from "../parse-json.js";
import type { Row } from "../results/row.js";

const MEMORY = z.object({
  id: z.string().optional(),
  title: z.string(),
  text: z.string().optional(),
});
/** Enough of a title to know it by, and less than a note keeps of a long one. */
const TITLE_CHARACTERS = 40;

/**
 * Which memories of a snapshot are in the texts that the model was shown, and how deeply: the id
 * alone is a pointer, the title is a summary, and the text is the full record.
 */
export function traceRecall(
  snapshot: string,
  shownTexts: readonly string[],
): NonNullable<Row["recallDelivered"]> {
  const shown = wordsOf(shownTexts.join(" "));
  return snapshot.split("\n").flatMap((line) => {
    const memory = parseJson(MEMORY, line);
    if (!memory) return [];
    const { title, id = title, text } = memory;
    const hasTitle = shown.includes(wordsOf(title).slice(0, TITLE_CHARACTERS));
    if (!hasTitle && !shown.includes(wordsOf(id))) return [];
    const hasText = text && text !== title && shown.includes(wordsOf(text));
    return [{ id, depth: hasText ? "full" : hasTitle ? "summary" : "pointer" } as const];
  });
}

/** Whole words between spaces, so that a tool's quoting and line breaks do not hide a match. */
function wordsOf(text: string): string {
  return ` ${text
    .replaceAll("\\n", " ")
    .match(/[\p{L}\p{M}\p{N}_-]+/gu)
    ?.join(" ")} `;
}
