import { parseClaudeLine } from "./claude/parse-line.js";
import { parseCodexLine } from "./codex/parse-line.js";
import { type Position, readCursor, startOfLog, writeCursor } from "./cursor.js";
import type { TranscriptEvent } from "./events.js";
import { type Fields, isFields, parseFields } from "./json.js";
import { readLines } from "./read-lines.js";

export interface ReadOptions {
  /** From an earlier batch of the same log. Without one, reading starts at the top. */
  readonly cursor?: string;
  /** A batch ends at the first line break past this many bytes. */
  readonly batchBytes?: number;
}

export interface TranscriptBatch {
  readonly events: readonly TranscriptEvent[];
  /** Opaque. It never points inside a half-written line. */
  readonly cursor: string;
  /** Damaged or oversize lines in this batch. */
  readonly skipped: number;
  /** Whether the batch reaches the end of what has been written. */
  readonly done: boolean;
  /** The log was rewritten since the cursor was made, so this batch starts from the top. */
  readonly restarted: boolean;
}

const BATCH_BYTES = 4 * 1024 * 1024;

/** Reads the next batch of either client's log. Throws if the file cannot be read. */
export async function readTranscript(
  path: string,
  options?: ReadOptions,
): Promise<TranscriptBatch> {
  const batches = readBatches(path, options);
  const first = await batches.next();
  await batches.return(undefined);
  return first.value as TranscriptBatch;
}

/** Every event of a log, in bounded memory. */
export async function* readEvents(path: string): AsyncIterable<TranscriptEvent> {
  for await (const { events } of readBatches(path)) yield* events;
}

/** The remaining batches of a log, at least one, in a single pass over the file. */
export async function* readBatches(
  path: string,
  { cursor, batchBytes = BATCH_BYTES }: ReadOptions = {},
): AsyncGenerator<TranscriptBatch, undefined> {
  const resumed = cursor === undefined ? startOfLog() : await readCursor(path, cursor);
  const position = resumed ?? startOfLog();
  const emptyBatch = (restarted: boolean) => ({
    events: [] as TranscriptEvent[],
    skipped: 0,
    restarted,
  });
  let batch = emptyBatch(!resumed);
  let batchStart = position.offset;

  for await (const lines of readLines(path, position.offset)) {
    for (const { text, endOffset, terminated } of lines) {
      const record = parseFields(text);
      if (!record && !terminated) break;
      if (record) batch.events.push(...parseRecord(record, position));
      else if (text !== "") batch.skipped += 1;
      position.offset = endOffset;
      if (endOffset - batchStart < batchBytes) continue;
      yield { ...batch, cursor: await writeCursor(path, position), done: false };
      batch = emptyBatch(false);
      batchStart = endOffset;
    }
  }
  yield { ...batch, cursor: await writeCursor(path, position), done: true };
}

function parseRecord(record: Fields, position: Position): TranscriptEvent[] {
  return isFields(record.payload) && record.uuid === undefined
    ? parseCodexLine(record, position.codex)
    : parseClaudeLine(record, position.claude);
}
