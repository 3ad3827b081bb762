import { readText } from "../../read-text.js";
import { parseJsonLines } from "./json-lines.js";
import type { RawRecord } from "./memory-record.js";

export function readRecords(source: string): RawRecord[] {
  return parseJsonLines(readText(source), source);
}
