import path from "node:path";
import { idFrom, splitStatement } from "../statement.js";
import { formatFrontMatter, parseFrontMatter } from "./front-matter.js";
import type { MemoryRecord, RawRecord } from "./memory-record.js";

export interface MarkdownFile {
  readonly file: string;
  readonly text: string;
  /** Stands in for a memory's date where the file states none. */
  readonly modifiedAt: string;
  /** Whether it lies in a Claude Code auto-memory folder, where one file may hold many notes. */
  readonly isAutoMemory: boolean;
}

const HEADING = /^#{1,6}[^\S\n]+(.*)/;
const BULLET = /^(?:[-*+]|\d+\.)\s+/;
/** A line of `MEMORY.md` that only points at another file of the folder. */
const POINTER = /^(?:see )?\**\[[^\]]*\]\([^):]*\.md\)/i;
const MAX_SLUG_CHARACTERS = 60;

/** One memory as a page to review. `parseMarkdown` reads it back unchanged. */
export function formatMarkdown({ title, text, ...fields }: MemoryRecord): string {
  return `${[formatFrontMatter(fields), `# ${title}`, text || []].flat().join("\n\n")}\n`;
}

/** A name that is safe on any file system, and differs for each id. */
export function markdownName({ id = "", title }: MemoryRecord): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = words
    .join("-")
    .slice(0, MAX_SLUG_CHARACTERS)
    .replace(/[-\p{Cs}]+$/u, "");
  const suffix = /^[0-9a-z-]{1,40}$/.test(id) ? id : idFrom(id);
  return `${slug || "memory"}_${suffix}.md`;
}

/** A page that we exported or that a person wrote, or a file of Claude Code's auto-memory. */
export function parseMarkdown({ file, text, modifiedAt, isAutoMemory }: MarkdownFile): RawRecord[] {
  const { fields, body } = parseFrontMatter(text);
  if (!fields && isAutoMemory) {
    return notesOf(body).map((note) => ({
      where: file,
      value: { ...splitStatement(note), kind: "fact", createdAt: modifiedAt },
    }));
  }
  if (!fields && !body) return [];
  if (fields && !fields.id && typeof fields.description === "string") {
    const value = {
      // By file name, so that a note that the client has since edited is updated and not doubled.
      id: idFrom("auto-memory", path.basename(file)),
      title: fields.description,
      text: body,
      kind: fields.type === "feedback" ? "decision" : "fact",
      createdAt: modifiedAt,
    };
    return [{ where: file, value }];
  }
  const [heading, title] = HEADING.exec(body) ?? [];
  const wording = heading
    ? { title, text: body.slice(heading.length).trim() }
    : splitStatement(body);
  return [{ where: file, value: { ...fields, ...(fields?.title ? { text: body } : wording) } }];
}

/** Each top-level bullet or paragraph, led by its heading so that it stands alone. */
function notesOf(body: string): string[] {
  const notes: { heading: string; lines: string[] }[] = [];
  let heading = "";
  let isFenced = false;
  let isOpen = false;
  for (const line of body.split("\n")) {
    const isFence = /^\s*```/.test(line);
    const last = notes.at(-1);
    const [, title] = HEADING.exec(line) ?? [];
    const isProse = title === undefined && /[\p{L}\p{N}]/u.test(line);
    const continues = /^\s+\S/.test(line) || (isOpen && isProse && !BULLET.test(line));
    if (last && (isFenced || isFence || continues)) last.lines.push(line);
    else if (title !== undefined) heading = line.startsWith("##") ? title : "";
    else if (isProse) notes.push({ heading, lines: [line.replace(BULLET, "")] });
    isOpen = isProse;
    if (isFence) isFenced = !isFenced;
  }
  return notes
    .filter(({ lines }) => !POINTER.test(lines.join("\n")))
    .map((note) => `${note.heading && `${note.heading}: `}${note.lines.join("\n")}`);
}
