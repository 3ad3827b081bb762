// TOML libraries drop or move comments when they write. This edits whole tables as lines of text,
// and asks the parser where they are.
import { isDeepStrictEqual } from "node:util";
import { parse, stringify, TomlError } from "smol-toml";
import { isObject, type JsonObject, valueAt } from "../json.js";
import { appendBlock, removeBlock, replaceBlock, type Span } from "./edit-block.js";

/** Throws a `SyntaxError` that quotes none of the text, which may hold a key. */
export function parseToml(text: string): JsonObject {
  try {
    return structuredClone(parse(text, { integersAsBigInt: "asNeeded" }));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new SyntaxError(`it is not valid TOML, at line ${error.line}`);
  }
}

/** Sets keys of the table at `path`. Its other keys and its sub-tables stay. */
export function setTable(text: string, path: readonly string[], values: JsonObject): string {
  const current = valueAt(parseToml(text), path);
  const holds = (table: unknown): boolean =>
    isObject(table) && isDeepStrictEqual({ ...table, ...values }, table);
  if (holds(current)) return text;

  const own = tablesUnder(text, path).find((table) => table.depth === path.length);
  const kept = own && valueAt(parseToml(text.slice(own.start, own.end)), path);
  const table = { ...(isObject(kept) && kept), ...values };
  const nested = path.reduceRight<JsonObject>((inner, key) => ({ [key]: inner }), table);
  const lines = stringify(nested).trim().split("\n");
  const result = own ? replaceBlock(text, own, lines) : appendBlock(text, lines);
  if (!holds(valueAt(tryToml(result), path))) throw notATable(path);
  return result;
}

/** Removes the table at `path` and its sub-tables. */
export function removeTable(text: string, path: readonly string[]): string {
  if (valueAt(parseToml(text), path) === undefined) return text;
  const result = tablesUnder(text, path).reduceRight(removeBlock, text);
  if (valueAt(parseToml(result), path) !== undefined) throw notATable(path);
  return result;
}

/** Each table at or below `path`, without the comments that lead into the next one. */
function tablesUnder(text: string, path: readonly string[]): (Span & { depth: number })[] {
  const headers = headersOf(text);
  return headers.flatMap(({ start, keys }, index) => {
    if (!path.every((key, depth) => keys[depth] === key)) return [];
    const lines = [...text.slice(start, headers[index + 1]?.start).matchAll(/^[ \t]*[^#\s].*/gm)];
    const last = lines.at(-1);
    return last ? [{ start, end: start + last.index + last[0].length, depth: keys.length }] : [];
  });
}

function headersOf(text: string): { start: number; keys: string[] }[] {
  const headers: { start: number; keys: string[] }[] = [];
  for (const { 0: line, index: start } of text.matchAll(/^[ \t]*\[.*/gm)) {
    // Inside a multi-line string or array, what came since the last header does not parse.
    const header = tryToml(text.slice(headers.at(-1)?.start ?? 0, start)) && tryToml(line);
    if (header) headers.push({ start, keys: keysOf(header) });
  }
  return headers;
}

function keysOf(header: unknown): string[] {
  const [entry] = isObject(header) ? Object.entries(header) : [];
  return entry ? [entry[0], ...keysOf(entry[1])] : [];
}

function tryToml(text: string): JsonObject | undefined {
  try {
    return parseToml(text);
  } catch {
    return undefined;
  }
}

function notATable(path: readonly string[]): SyntaxError {
  return new SyntaxError(`${path[0]} is written inline, not as [${path[0]}.NAME] tables`);
}
