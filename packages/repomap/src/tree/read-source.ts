import { isUtf8 } from "node:buffer";
import { lstatSync, readFileSync, type Stats } from "node:fs";
import { MAX_FILE_BYTES } from "./skip-rules.js";

/** Text with `\n` line ends, or undefined for anything but a readable regular file of a fit size. */
export function readSource(file: string): string | undefined {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
  try {
    return normalise(decode(readFileSync(file)));
  } catch {
    return undefined;
  }
}

/** Does not follow a link. Undefined when the path cannot be reached. */
export function statOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function normalise(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function decode(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return bytes.toString("utf16le");
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
}
