import { badImport, type RawRecord } from "./memory-record.js";

/** One record to a line. Blank lines and comments are skipped; a whole JSON array is read too. */
export function parseJsonLines(text: string, file: string): RawRecord[] {
  const whole = text.trimStart().startsWith("[") ? parseJson(text) : undefined;
  if (Array.isArray(whole)) {
    return whole.map((value, index) => ({ value, where: `${file}, item ${index + 1}` }));
  }
  return text.split("\n").flatMap((raw, index) => {
    // Trimming also drops the byte-order marks of files that were joined together.
    const line = raw.trim();
    if (!line || /^(#|\/\/)/.test(line)) return [];
    const where = `${file}, line ${index + 1}`;
    const value = parseJson(line);
    if (value === undefined) throw badImport(where, "this is not JSON. Write one object to a line");
    return [{ value, where }];
  });
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
