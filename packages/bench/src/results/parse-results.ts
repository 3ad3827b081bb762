import { BenchError } from "../bench-error.js";
import { describeIssue } from "../describe-issue.js";
import { ROW, type Row } from "./row.js";

/**
 * Reads the text of a results.ndjson. Unknown keys are dropped, and a null is a missing value.
 * A bad line throws `BAD_RESULTS`: skipping it would choose which runs count.
 */
export function parseResults(text: string, source = "results"): Row[] {
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const refuse = (problem: string): BenchError =>
      new BenchError("BAD_RESULTS", `${source}, line ${index + 1}: ${problem}. Mend or remove it.`);
    let json: unknown;
    try {
      json = JSON.parse(line.trim(), dropNull);
    } catch {
      throw refuse("this is not one whole JSON object");
    }
    const { data, error } = ROW.safeParse(json);
    if (error) throw refuse(describeIssue(error));
    return [data];
  });
}

function dropNull(key: string, value: unknown): unknown {
  return value === null && key !== "costUsd" && key !== "billedInputTokens" ? undefined : value;
}
