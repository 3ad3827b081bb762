import { Fault } from "../fault.js";
import { readText } from "../read-text.js";

export interface BatchPrompt {
  readonly id: string | number;
  readonly prompt: string;
  readonly at?: string;
}

const EXAMPLE = '{"id": "p1", "prompt": "Why no Redis?", "at": "2026-03-01T09:00:00Z"}';

/** The prompts of a `recall --batch` file. Throws `BAD_BATCH`, naming the first bad line. */
export function readPrompts(file: string): BatchPrompt[] {
  return readText(file)
    .split("\n")
    .flatMap((line, index) => {
      if (!line.trim()) return [];
      const prompt = parse(line);
      if (typeof prompt !== "string") return prompt;
      throw new Fault(
        "BAD_BATCH",
        `${file}, line ${index + 1}: ${prompt}. A line looks like ${EXAMPLE}`,
      );
    });
}

function parse(line: string): BatchPrompt | string {
  let fields: Record<string, unknown>;
  try {
    fields = { ...JSON.parse(line) };
  } catch {
    return "it is not JSON";
  }
  const { id, prompt, at } = fields;
  if (typeof id !== "string" && typeof id !== "number") return '"id" must be text or a number';
  if (typeof prompt !== "string") return '"prompt" must be text';
  if (at === undefined || at === null) return { id, prompt };
  const time = typeof at === "string" && /^\d{4}-\d\d-\d\d/.test(at) ? Date.parse(at) : Number.NaN;
  return Number.isNaN(time)
    ? '"at" must be an ISO 8601 time'
    : { id, prompt, at: new Date(time).toISOString() };
}
