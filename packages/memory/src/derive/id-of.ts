import { createHash } from "node:crypto";

const ID_CHARACTERS = 12;

/** The same source always gives the same id, which makes reading a log twice harmless. */
export function idOf(...source: string[]): string {
  return createHash("sha256").update(source.join("\n")).digest("hex").slice(0, ID_CHARACTERS);
}
