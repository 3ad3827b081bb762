/** Longer than any id, model name or path. */
const MAX_STRING_BYTES = 4096;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/**
 * Copies a line of JSON piece by piece, emptying each long string. What would still exceed
 * `maxBytes` is cut off, which leaves a line that does not parse.
 */
export function startShrinking(maxBytes: number): { push(part: Buffer): void; finish(): Buffer } {
  const kept = Buffer.allocUnsafe(maxBytes);
  let length = 0;
  let stringStart = -1;
  let escaped = false;

  function push(part: Buffer): void {
    for (let index = 0; index < part.length; index++) {
      const byte = part[index] as number;
      if (escaped) {
        escaped = false;
      } else if (byte === BACKSLASH) {
        escaped = true;
      } else if (byte === QUOTE && stringStart < 0) {
        stringStart = length + 1;
      } else if (byte === QUOTE) {
        if (length - stringStart > MAX_STRING_BYTES) length = stringStart;
        stringStart = -1;
      }
      if (length < maxBytes) kept[length] = byte;
      length++;
    }
  }

  return { push, finish: () => kept.subarray(0, Math.min(length, maxBytes)) };
}
