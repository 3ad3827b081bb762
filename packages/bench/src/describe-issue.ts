import type { z } from "zod";

/** The first thing wrong with a value, such as `tasks[1].prompt: is missing`. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  if (!issue) return "is not valid";
  const isUnknown = issue.code === "unrecognized_keys";
  const field = [...issue.path, ...(isUnknown ? issue.keys.slice(0, 1) : [])]
    .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
    .join("")
    .replace(/^\./, "");
  const { message } = (issue.code === "invalid_key" && issue.issues[0]) || issue;
  const problem = isUnknown
    ? "is not a known field. Check its spelling"
    : message
        .replace(/^Invalid input: expected .*, received undefined$/, "is missing")
        .replace(/^Invalid (input|option): /, "");
  return field ? `${field}: ${problem}` : problem;
}
