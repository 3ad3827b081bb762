import { closeSync, fstatSync, openSync } from "node:fs";
import { basename } from "node:path";
import { crc32 } from "node:zlib";
import { parseFields } from "../json.js";
import { type ClaudeCallState, readClaudeRecord } from "./claude-calls.js";
import { type CodexCallState, readCodexRecord } from "./codex-calls.js";
import { type Account, type Findings, type LoggedCall, mergeCalls } from "./logged-call.js";
import { decodedChunks, readChunks } from "./read-chunks.js";
import { skimLines } from "./skim-lines.js";
import { splitLines } from "./split-lines.js";

export interface CallBatch {
  /** Each once. A later batch or another log may hold the same call: join them by `mergeCalls`. */
  readonly calls: readonly LoggedCall[];
  readonly accounts: readonly Account[];
  /** Pass it to the next read. It holds no conversation text. */
  readonly cursor: string;
  /** Damaged lines in the whole log so far, a half-written last line included. */
  readonly skippedLines: number;
  readonly done: boolean;
}

interface Position {
  offset: number;
  skippedLines: number;
  readonly claude: ClaudeCallState;
  readonly codex: CodexCallState;
}

const BATCH_BYTES = 64 * 1024 * 1024;
const FINGERPRINT_BYTES = 1024;

/**
 * Reads the model calls of either client's log, from `cursor` on, in batches of bounded size.
 * A log that was rewritten since the cursor was made is read from its start.
 */
export async function readCalls(
  path: string,
  { cursor }: { readonly cursor?: string } = {},
): Promise<CallBatch> {
  const fd = openSync(path, "r");
  try {
    const decoded = await decodedChunks(fd);
    const position = (!decoded && resume(fd, cursor)) || startOfLog();
    const { found, calls, accounts } = gather();
    const sessionId = sessionIdOf(path);
    const skimmer = skimLines((record) => {
      if (!record) position.skippedLines++;
      else if (record.payload) readCodexRecord(record, position.codex, sessionId, found);
      else readClaudeRecord(record, position.claude, sessionId, found);
    });
    const lines = splitLines(skimmer.onLine);

    let readBytes = 0;
    for (const chunk of decoded ?? readChunks(fd, position.offset)) {
      lines.push(chunk);
      readBytes += chunk.length;
      if (!decoded && readBytes - lines.heldBytes() >= BATCH_BYTES) break;
    }
    skimmer.flush();
    const done = decoded !== undefined || readBytes - lines.heldBytes() < BATCH_BYTES;
    if (!decoded) position.offset += readBytes - lines.heldBytes();
    const next = JSON.stringify({ ...position, fingerprint: fingerprint(fd, position.offset) });
    // The cursor stays before a last line with no line break, which may yet grow.
    if (done) lines.flush();
    skimmer.flush();
    const { skippedLines } = position;
    return { calls: [...calls.values()], accounts, cursor: next, skippedLines, done };
  } finally {
    closeSync(fd);
  }
}

/** All the calls of some logs, each once, in time order. */
export async function callsOfLogs(paths: readonly string[]): Promise<LoggedCall[]> {
  const { found, calls } = gather();
  for (const path of paths) {
    let batch: CallBatch | undefined;
    while (!batch?.done) {
      batch = await readCalls(path, { cursor: batch?.cursor });
      for (const call of batch.calls) found.call(call);
    }
  }
  return [...calls.values()].sort((a, b) => a.atMs - b.atMs);
}

function gather(): { found: Findings; calls: Map<string, LoggedCall>; accounts: Account[] } {
  const calls = new Map<string, LoggedCall>();
  const accounts: Account[] = [];
  const found: Findings = {
    call(call) {
      const earlier = calls.get(call.id);
      calls.set(call.id, earlier ? mergeCalls(earlier, call) : call);
    },
    account: (account) => accounts.push(account),
  };
  return { found, calls, accounts };
}

function startOfLog(): Position {
  return { offset: 0, skippedLines: 0, claude: {}, codex: {} };
}

function resume(fd: number, cursor: string | undefined): Position | undefined {
  const { fingerprint: expected, ...saved } = parseFields(cursor) ?? {};
  const { offset } = saved;
  if (typeof offset !== "number" || !(offset >= 0 && offset <= fstatSync(fd).size)) return;
  return expected === fingerprint(fd, offset) ? { ...startOfLog(), ...saved } : undefined;
}

/** A checksum of the first and the last bytes before `offset`. */
function fingerprint(fd: number, offset: number): number {
  const bytes = Math.min(offset, FINGERPRINT_BYTES);
  return [0, offset - bytes].reduce((sum, from) => {
    const [part = ""] = readChunks(fd, from, bytes);
    return crc32(part, sum);
  }, 0);
}

/** For records that do not name their session. */
function sessionIdOf(path: string): string {
  return basename(path).replace(/^rollout-[\dT-]{20}|\.jsonl(\.zst)?$/gi, "");
}
