import { readSync } from "node:fs";

/** Stays in the processor's cache. At twice this size, reading took 2.7 times the system time. */
const CHUNK_BYTES = 128 * 1024;
/** Small, since a compressed chunk can grow a thousandfold. */
const COMPRESSED_CHUNK_BYTES = 4 * 1024;

let scratch: Buffer | undefined;

/** A file's bytes from `offset`. Each chunk is overwritten by the next read of any file. */
export function* readChunks(fd: number, offset: number, bytes = CHUNK_BYTES): Generator<Buffer> {
  scratch ??= Buffer.allocUnsafe(CHUNK_BYTES);
  for (let position = offset; ; ) {
    const length = readSync(fd, scratch, 0, bytes, position);
    if (length === 0) return;
    position += length;
    yield scratch.subarray(0, length);
  }
}

/** A compressed or UTF-16 file as UTF-8, from its start. Undefined for a plain file. */
export async function decodedChunks(fd: number): Promise<Iterable<Buffer> | undefined> {
  const [head] = readChunks(fd, 0, 4);
  const magic = head?.toString("hex") ?? "";
  if (magic === "28b52ffd") return decompress(fd, await import("fzstd"));
  if (/^(fffe|7b00)/.test(magic)) return transcode(fd, "utf-16le");
  if (/^(feff|007b)/.test(magic)) return transcode(fd, "utf-16be");
  return undefined;
}

function* decompress(fd: number, { Decompress }: typeof import("fzstd")): Generator<Buffer> {
  const blocks: Buffer[] = [];
  const decoder = new Decompress((block) => blocks.push(Buffer.from(block)));
  for (const chunk of readChunks(fd, 0, COMPRESSED_CHUNK_BYTES)) {
    // The decoder keeps the chunks of an unfinished block, so it needs its own copy.
    decoder.push(Uint8Array.from(chunk));
    yield* blocks.splice(0);
  }
  decoder.push(new Uint8Array(), true);
  yield* blocks;
}

function* transcode(fd: number, encoding: string): Generator<Buffer> {
  const decoder = new TextDecoder(encoding);
  for (const chunk of readChunks(fd, 0)) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}
