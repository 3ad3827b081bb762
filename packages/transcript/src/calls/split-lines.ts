import { startShrinking } from "./shrink-line.js";

/** The bytes are lent, and are overwritten once the call returns. */
export type OnLine = (bytes: Buffer, start: number, end: number) => void;

export interface LineSplitter {
  push(chunk: Buffer): void;
  /** How many of the bytes pushed come after the last line break. */
  heldBytes(): number;
  /** Passes on those bytes as a line. */
  flush(): void;
}

/** A longer line loses its long parts as it streams by, so that memory stays bounded. */
const MAX_WHOLE_LINE_BYTES = 4 * 1024 * 1024;
const LINE_FEED = 0x0a;

let scratch: Buffer | undefined;

/**
 * Cuts chunks into lines without decoding or copying them. Billing reads few of a log's bytes, and
 * decoding the rest, as the event reader must, costs more than the whole scan.
 * Splitters share one buffer, so finish with one before starting the next.
 */
export function splitLines(onLine: OnLine): LineSplitter {
  scratch ??= Buffer.allocUnsafe(MAX_WHOLE_LINE_BYTES);
  const held = scratch;
  let heldBytes = 0;
  let shrinker: ReturnType<typeof startShrinking> | undefined;

  function hold(part: Buffer): void {
    if (!shrinker && heldBytes + part.length > MAX_WHOLE_LINE_BYTES) {
      shrinker = startShrinking(MAX_WHOLE_LINE_BYTES);
      shrinker.push(held.subarray(0, heldBytes));
    }
    if (shrinker) shrinker.push(part);
    else held.set(part, heldBytes);
    heldBytes += part.length;
  }

  function flush(): void {
    const line = shrinker?.finish() ?? held.subarray(0, heldBytes);
    heldBytes = 0;
    shrinker = undefined;
    onLine(line, 0, line.length);
  }

  function push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      if (heldBytes === 0) {
        onLine(chunk, start, end);
      } else {
        hold(chunk.subarray(start, end));
        flush();
      }
      start = end + 1;
    }
    if (start < chunk.length) hold(chunk.subarray(start));
  }

  return { push, flush, heldBytes: () => heldBytes };
}
