import { readFileSync } from "node:fs";
import { codeOf, Fault, messageOf } from "./fault.js";

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission denied. Check its owner and mode",
};

/** Reads a file that a person saved: UTF-8 or UTF-16, with any byte-order mark or line ending. */
export function readText(file: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (cause) {
    const reason = REASONS[codeOf(cause) ?? ""] ?? messageOf(cause);
    throw new Fault("UNREADABLE_FILE", `Cannot read ${file}: ${reason}.`, { cause });
  }
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return text.replace(/\r\n?/g, "\n");
  } catch (cause) {
    const message = `${file} is not UTF-8 or UTF-16 text. Save it as UTF-8.`;
    throw new Fault("BAD_ENCODING", message, { cause });
  }
}

function encodingOf([first, second]: Buffer): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}
