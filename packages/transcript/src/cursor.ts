import { open, stat } from "node:fs/promises";
import type { ClaudeState } from "./claude/parse-line.js";
import type { CodexState } from "./codex/parse-line.js";
import { digest } from "./digest.js";
import { parseFields } from "./json.js";
import { isCompressed } from "./read-lines.js";

/** A place in a log, with what the parsers must remember there. It holds no conversation text. */
export interface Position {
  offset: number;
  readonly claude: ClaudeState;
  readonly codex: CodexState;
}

const FINGERPRINT_BYTES = 512;

export function startOfLog(): Position {
  return { offset: 0, claude: {}, codex: {} };
}

export async function writeCursor(path: string, position: Position): Promise<string> {
  return JSON.stringify({ ...position, fingerprint: await fingerprint(path, position.offset) });
}

/** Undefined if the log is no longer the one that the cursor was made for. */
export async function readCursor(path: string, cursor: string): Promise<Position | undefined> {
  const { fingerprint: expected, ...saved } = parseFields(cursor) ?? {};
  if (typeof saved.offset !== "number" || !(saved.offset >= 0)) return undefined;
  const unchanged = expected === (await fingerprint(path, saved.offset));
  return unchanged ? { ...startOfLog(), ...saved } : undefined;
}

/** A digest of the bytes before `offset`. A compressed log never grows, so its size will do. */
async function fingerprint(path: string, offset: number): Promise<string> {
  if (isCompressed(path)) return String((await stat(path)).size);
  const file = await open(path);
  try {
    const bytes = Buffer.alloc(Math.min(offset, FINGERPRINT_BYTES));
    await file.read(bytes, 0, bytes.length, offset - bytes.length);
    return digest(bytes);
  } finally {
    await file.close();
  }
}
