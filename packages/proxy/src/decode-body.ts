import { StringDecoder } from "node:string_decoder";
import zlib from "node:zlib";
import { Decompress } from "fzstd";

export interface BodyDecoder {
  /** Never throws. After a fault, the rest of the body is ignored. */
  write(bytes: Buffer): void;
  /** Resolves, to the fault if there was one, once all that could be read has been passed on. */
  end(): Promise<Error | undefined>;
}

interface Inflater {
  write(bytes: Buffer): unknown;
  end(): unknown;
}

/** Node has its own zstd only from 22.15. */
const { createZstdDecompress } = zlib as { createZstdDecompress?: () => zlib.Gunzip };

/** Turns a body into text as it arrives. A cut is no fault, and half a character is dropped. */
export function decodeBody(
  contentEncoding: string | undefined,
  onText: (text: string) => void,
): BodyDecoder {
  const encoding = contentEncoding?.trim().toLowerCase() || "identity";
  const characters = new StringDecoder();
  let inflater: Inflater | undefined;
  let fault: Error | undefined;

  function attempt(step: () => unknown): void {
    try {
      if (!fault) step();
    } catch (error) {
      fault = error as Error;
    }
  }
  const emit = (bytes: Uint8Array): void =>
    attempt(() =>
      onText(characters.write(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))),
    );

  function open(first: Buffer): Inflater {
    if (encoding === "identity") return { write: emit, end() {} };
    if (encoding === "zstd" && !createZstdDecompress) {
      const zstd = new Decompress(emit);
      return { write: (bytes) => zstd.push(bytes), end() {} };
    }
    const stream = zlibStream(encoding, first).on("data", (bytes) => {
      emit(bytes);
      if (fault) stream.destroy();
    });
    stream.on("error", (error) => {
      fault ??= error;
    });
    const closed = new Promise((resolve) => stream.on("close", resolve));
    return { write: (bytes) => stream.write(bytes), end: () => stream.end() && closed };
  }

  return {
    write: (bytes) =>
      attempt(() => {
        inflater ??= open(bytes);
        inflater.write(bytes);
      }),
    async end() {
      await inflater?.end();
      return fault;
    },
  };
}

function zlibStream(encoding: string, [firstByte = 0]: Buffer): zlib.Gunzip {
  const options = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
  switch (encoding) {
    case "gzip":
    case "x-gzip":
      return zlib.createGunzip(options);
    case "deflate":
      // Some servers leave out the zlib header that the standard asks for.
      return (firstByte & 0x0f) === 8
        ? zlib.createInflate(options)
        : zlib.createInflateRaw(options);
    case "br":
      return zlib.createBrotliDecompress({ finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH });
    default:
      if (encoding === "zstd" && createZstdDecompress) return createZstdDecompress();
      throw new Error(`A body in the "${encoding}" encoding cannot be read.`);
  }
}
