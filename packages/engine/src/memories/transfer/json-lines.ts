import { entriesOf } from "../../loose-json.js";
import { badImport, type RawRecord } from "./memory-record.js";

export function parseJsonLines(text: string, file: string): RawRecord[] {
  const entries = entriesOf(text, file);
  const bad = entries.find(({ value }) => value === undefined);
  if (bad) throw badImport(bad.where, "this is not JSON. Write one object to a line");
  return entries;
}
