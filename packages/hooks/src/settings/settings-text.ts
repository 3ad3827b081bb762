import { readFileSync } from "node:fs";
import { inFile, SettingsError } from "./settings-error.js";

/** A file's content in a form that gives back the same bytes. */
export interface SettingsText {
  /** Without a byte-order mark, and with the file's own line endings. */
  readonly text: string;
  readonly encoding: "utf-8" | "utf-8-bom" | "utf-16le" | "utf-16be";
}

const MARK = "\uFEFF";
const MARKED = ["utf-8-bom", "utf-16le", "utf-16be"] as const;

/** Undefined when there is no such file. */
export function readSettingsText(file: string): SettingsText | undefined {
  const bytes = readBytes(file);
  return bytes && inFile(file, () => decode(bytes));
}

/** Whether a file holds an ASCII word, in whatever encoding. */
export function mentions(file: string, word: string): boolean {
  return readBytes(file)?.toString("latin1").replaceAll("\0", "").includes(word) ?? false;
}

export function encode({ text, encoding }: SettingsText): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-8-bom") return Buffer.from(MARK + text);
  const bytes = Buffer.from(MARK + text, "utf16le");
  return encoding === "utf-16le" ? bytes : bytes.swap16();
}

export function lineEndingOf(text: string): string {
  return text.includes("\r\n") ? "\r\n" : "\n";
}

function readBytes(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    const message = `Cannot read ${file} (${code}). Check that it is a file, and that it is yours.`;
    throw new SettingsError("BAD_SETTINGS_FILE", message, { cause });
  }
}

function decode(bytes: Buffer): SettingsText {
  const encoding =
    MARKED.find((marked) => {
      const mark = encode({ text: "", encoding: marked });
      return mark.equals(bytes.subarray(0, mark.length));
    }) ?? "utf-8";
  const text = new TextDecoder(encoding.replace("-bom", "")).decode(bytes);
  if (text.includes("\0") || !encode({ text, encoding }).equals(bytes)) {
    throw new SyntaxError("it is not saved as UTF-8");
  }
  return { text, encoding };
}
