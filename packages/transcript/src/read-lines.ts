import { createReadStream } from "node:fs";

export interface Line {
  /** Absent for a line over `MAX_LINE_BYTES`, which is passed over without being held. */
  readonly text?: string;
  /** Where the next line starts, in uncompressed bytes. */
  readonly endOffset: number;
  /** False for a last line with no line break, which may still be half written. */
  readonly terminated: boolean;
}

/** Room for several pasted screenshots, which are the longest lines that clients write. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;
/** Small, since a compressed chunk can grow a thousandfold. */
const COMPRESSED_CHUNK_BYTES = 4 * 1024;
const LINE_FEED = 0x0a;

/** Streams the lines of a `.jsonl` or `.jsonl.zst` file from `offset`, a chunk's worth at a time. */
export async function* readLines(path: string, offset: number): AsyncGenerator<Line[]> {
  let position = offset;
  let parts: Buffer[] = [];
  let heldBytes = 0;
  const hold = (part: Buffer): void => {
    heldBytes += part.length;
    position += part.length;
    if (heldBytes > MAX_LINE_BYTES) parts = [];
    else parts.push(part);
  };
  const take = (terminated: boolean): Line => {
    const bytes = parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
    // `trim` also removes a byte-order mark and a carriage return.
    const text = heldBytes > MAX_LINE_BYTES ? undefined : bytes.toString().trim();
    parts = [];
    heldBytes = 0;
    return { text, endOffset: position, terminated };
  };

  for await (const chunk of readChunks(path, offset)) {
    if (position === 0) checkEncoding(path, chunk);
    const lines: Line[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      hold(chunk.subarray(start, end + 1));
      lines.push(take(true));
      start = end + 1;
    }
    if (start < chunk.length) hold(chunk.subarray(start));
    yield lines;
  }
  if (heldBytes > 0) yield [take(false)];
}

export function isCompressed(path: string): boolean {
  return path.toLowerCase().endsWith(".zst");
}

async function* readChunks(path: string, offset: number): AsyncGenerator<Buffer> {
  if (!isCompressed(path)) {
    yield* createReadStream(path, { start: offset, highWaterMark: CHUNK_BYTES });
    return;
  }
  const { Decompress } = await import("fzstd");
  const ready: Buffer[] = [];
  let bytesToPass = offset;
  const decoder = new Decompress((block) => {
    if (block.length > bytesToPass) ready.push(Buffer.from(block.subarray(bytesToPass)));
    bytesToPass = Math.max(0, bytesToPass - block.length);
  });
  for await (const chunk of createReadStream(path, { highWaterMark: COMPRESSED_CHUNK_BYTES })) {
    decoder.push(chunk);
    yield* ready.splice(0);
  }
  decoder.push(new Uint8Array(), true);
  yield* ready;
}

function checkEncoding(path: string, head: Buffer): void {
  const refuse = (problem: string): never => {
    throw Object.assign(new Error(`${path} ${problem}`), { code: "BAD_ENCODING" });
  };
  if (/^(fffe|feff|7b00|007b)/.test(head.toString("hex", 0, 2))) {
    refuse("is UTF-16 text, and clients write UTF-8. Save it as UTF-8.");
  }
  if (!head.includes(LINE_FEED) && head.includes("}\r{")) {
    refuse("ends its lines with CR alone. Save it with LF or CRLF line ends.");
  }
}
