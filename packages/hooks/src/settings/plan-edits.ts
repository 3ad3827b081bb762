import { existsSync, lstatSync, realpathSync } from "node:fs";
import type { Client } from "../client.js";
import { FORMATS } from "./formats.js";
import { filledBlanks } from "./json-entries.js";
import { inFile } from "./settings-error.js";
import { mentions, readSettingsText, type SettingsText } from "./settings-text.js";
import type { Blanks, SettingsFile, Setup } from "./setup.js";

/** A change to one file. No `before` creates it, and no `after` deletes it. */
export interface Edit {
  readonly path: string;
  readonly before?: SettingsText;
  readonly after?: SettingsText;
  /** Keep these for `planUninstall`. */
  readonly blanks?: Blanks;
}

const WHOLE_FILE = "";
const VACANT = /^\s*(\{\s*\}\s*)?$/;

/**
 * The edits that put `setup` into a client's settings: none when it is already there. Writes
 * nothing. Throws `BAD_SETTINGS_FILE` for a file that it cannot safely change.
 */
export function planInstall(client: Client, files: readonly SettingsFile[], setup: Setup): Edit[] {
  return files.flatMap(({ path, format, parts }) => {
    const wanted = parts.filter((part) => part !== "instructions" || setup.instructions);
    if (wanted.length === 0) return [];
    const before = readSettingsText(path);
    const { add, empty } = FORMATS[format];
    const start = before?.text.trim() ? before.text : empty;
    const text = inFile(path, () =>
      wanted.reduce((result, part) => add(result, part, client, setup), start),
    );
    if (text === start) return [];
    const blanks = {
      ...(format === "json" && filledBlanks(start, text)),
      ...(before && VACANT.test(before.text) && { [WHOLE_FILE]: before.text }),
    };
    return [{ path, before, after: { text, encoding: before?.encoding ?? "utf-8" }, blanks }];
  });
}

/**
 * The edits that take every ContextMesh entry out of `files`. With the `blanks` of the install, a
 * file that nobody has changed since comes back byte for byte. A broken file is an error only if it
 * mentions us.
 */
export function planUninstall(
  files: readonly (Omit<SettingsFile, "parts"> & { readonly blanks?: Blanks })[],
): Edit[] {
  // Of several names for one file, the last is used.
  const present = files.filter(({ path }) => existsSync(path));
  const distinct = new Map(present.map((file) => [realpathSync(file.path), file]));
  return [...distinct.values()].flatMap(({ path, format, blanks = {} }) => {
    const before = mentions(path, "contextmesh") && readSettingsText(path);
    if (!before) return [];
    const rest = inFile(path, () => FORMATS[format].remove(before.text, blanks));
    if (rest === before.text) return [];
    const leftover = lstatSync(path).isSymbolicLink() ? rest : undefined;
    const text = VACANT.test(rest) ? (blanks[WHOLE_FILE] ?? leftover) : rest;
    return [{ path, before, after: text === undefined ? undefined : { ...before, text } }];
  });
}
