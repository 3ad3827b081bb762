import { TOKEN_CLASSES } from "@contextmesh/billing";
import { z } from "zod";

const name = z.string().trim().normalize();
const amount = z.number().nonnegative();
const byClass = z.record(z.enum(TOKEN_CLASSES), amount);

/** What any harness must write for its runs to be compared. */
const CORE = z.object({
  task: name,
  arm: name,
  replicate: z.int().nonnegative(),
  passed: z.boolean(),
  turns: amount,
  /** Null when unknown, as for a model with no price. */
  costUsd: amount.nullable(),
  /** The number of plain input tokens that would cost as much as the session's input did. */
  billedInputTokens: amount.nullable(),
  seconds: amount,
});

const DETAIL = z.object({
  model: name,
  /** A placebo is an arm that is meant to change nothing, such as a proxy told to stand aside. */
  role: z.enum(["control", "placebo", "treatment"]),
  /** The task has nothing to recall, so no arm should move it. */
  controlTask: z.boolean(),
  /** Why the client did not finish. Such a run says nothing about delivery. */
  failure: z.string(),

  /** The arm's tool ran, and whatever it offered arrived. On a control, that is contamination. */
  delivered: z.boolean(),
  /** The model received something from the arm's tool. */
  treated: z.boolean(),
  /** The arm's hooks ran, and offered nothing. */
  silent: z.boolean(),
  /** The model received something that this arm rules out. */
  contaminated: z.boolean(),
  problems: z.array(z.string()),

  missedSignals: z.array(z.string()),
  verified: z.boolean(),
  recallExpected: z.array(z.string()),
  recallClaimed: z.array(z.string()),
  recallDelivered: z.array(
    z.object({ id: z.string(), depth: z.enum(["pointer", "summary", "full"]) }),
  ),
  estimatedNoteTokens: amount,

  tokens: byClass,
  usdByClass: byClass,
  /** The part of `costUsd` that the client accounted for and did not log, such as compaction. */
  unitemizedUsd: amount,
  /** The logs agree with the client's own total. */
  reconciled: z.boolean(),
  contextTokens: amount,
  uncachedInputTokens: amount,
  outputTokens: amount,
  reasoningTokens: amount,
  toolCalls: amount,
  toolOutputBytes: amount,
  firstCallTokens: amount,
  largestCallTokens: amount,
  coldStart: z.boolean(),
  /** Of the tool definitions that the scripted model was first sent. */
  toolsHash: z.string(),

  at: z.string(),
  sessionId: z.string(),
  /** The session's raw output, relative to the results. */
  folder: z.string(),
  /** The model of the first call, which `model` may name by an alias or not at all. */
  answeredBy: z.string(),
  clientVersion: z.string(),
  effort: z.string(),
  offline: z.boolean(),
  repeatPrompt: z.boolean(),
  promptVersion: z.int(),
  commit: z.string(),
});

export const ROW = CORE.extend(DETAIL.partial().shape);

/** One run: a line of results.ndjson. */
export type Row = Readonly<z.infer<typeof ROW>>;

/** Runs with the same key are one pair. */
export function pairKey(run: Pick<Row, "task" | "model" | "replicate">): string {
  return JSON.stringify([run.task, run.model, run.replicate]);
}

export function runKey(run: Pick<Row, "task" | "model" | "replicate" | "arm">): string {
  return pairKey(run) + run.arm;
}

export function distinct<T>(values: readonly (T | undefined)[]): T[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}
