import { crc32 } from "node:zlib";
import { Digest } from "../terms/digest.js";
import type { Entry } from "./entry.js";

const HEADER_BYTES = 8;

/** An entry as it is stored, with the length of its digest in place of the digest. */
type Row = Omit<Entry, "digest"> & { readonly digestBytes?: number };

/** Layout: a checksum of the rest, the length of the rows, the rows as JSON, then each digest. */
export function encodePack(entries: readonly Entry[]): Uint8Array[] {
  const rows = entries.map(
    ({ digest, ...entry }): Row => ({ ...entry, digestBytes: digest?.bytes.length }),
  );
  const json = Buffer.from(JSON.stringify(rows));
  const body = [json, ...entries.flatMap(({ digest }) => (digest ? [digest.bytes] : []))]
    .flatMap((part) => [part, new Uint8Array(aligned(part.length) - part.length)])
    .filter((part) => part.length > 0);
  const checksum = body.reduce((sum, part) => crc32(part, sum), 0);
  return [new Uint8Array(Uint32Array.of(checksum, json.length).buffer), ...body];
}

/** The entries, whose digests are views of `pack`. Undefined if it is damaged. */
export function decodePack(pack: Uint8Array): Entry[] | undefined {
  if (pack.length <= HEADER_BYTES) return undefined;
  const bytes = pack.byteOffset % 4 === 0 ? pack : new Uint8Array(pack);
  const [checksum, jsonBytes = 0] = new Uint32Array(bytes.buffer, bytes.byteOffset, 2);
  if (checksum !== crc32(bytes.subarray(HEADER_BYTES))) return undefined;

  let offset = HEADER_BYTES;
  const take = (length: number): Uint8Array => {
    const part = bytes.subarray(offset, offset + length);
    offset += aligned(length);
    return part;
  };
  try {
    const rows = JSON.parse(new TextDecoder().decode(take(jsonBytes))) as Row[];
    const entries = rows.map(({ path, stamp, hash, family, skipped, digestBytes }) => {
      const digest = digestBytes ? new Digest(take(digestBytes)) : undefined;
      return { path, stamp, hash, family, skipped, digest };
    });
    return offset === bytes.length ? entries : undefined;
  } catch {
    return undefined;
  }
}

function aligned(length: number): number {
  return Math.ceil(length / 4) * 4;
}
