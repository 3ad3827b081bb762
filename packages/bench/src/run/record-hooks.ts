import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import type { Arm } from "../experiment/schema.js";
import { parseJson } from "../parse-json.js";

export interface HookRun {
  readonly event: string;
  readonly failed: boolean;
  /** Text that the hook meant to add to the model's input. */
  readonly note?: string;
  /** Text that it meant to put in place of a tool's output. */
  readonly toolOutput?: string;
}

/** These fire in every session, and take plain output as a note. */
export const OPENING_EVENTS = ["SessionStart", "UserPromptSubmit"];

/** A silent hook leaves no trace in Codex's logs, so each hook runs inside this witness. */
const RECORDER = `const [log, event, program, ...args] = process.argv.slice(2);
const { status, stdout } = require("node:child_process").spawnSync(program, args, {
  stdio: ["inherit", "pipe", "inherit"],
  maxBuffer: Infinity,
});
const record = JSON.stringify({ event, status, stdout: String(stdout ?? "") });
require("node:fs").appendFileSync(log, record + "\\n", { mode: 0o600 });
process.stdout.write(stdout ?? "");
process.exitCode = status ?? 1;
`;

const RECORD = z.object({ event: z.string(), status: z.number().nullable(), stdout: z.string() });
const REPLY = z.object({
  // Clients ignore it here. It still counts as an offer, so that the mistake comes to light.
  additionalContext: z.string().optional(),
  hookSpecificOutput: z
    .object({
      additionalContext: z.string().optional(),
      updatedToolOutput: z
        .union([z.string(), z.object({ stdout: z.string().optional() })])
        .optional(),
    })
    .optional(),
});

/** Wraps each hook so that it appends its exit code and output to `log`. */
export function recordHooks(hooks: Arm["hooks"], scratch: string, log: string): Arm["hooks"] {
  const recorder = path.join(scratch, "record-hook.cjs");
  writeFileSync(recorder, RECORDER);
  const wrapped = Object.entries(hooks).map(([event, hook]) => [
    event,
    { ...hook, command: [process.execPath, recorder, log, event, ...hook.command] },
  ]);
  return Object.fromEntries(wrapped);
}

export function readHookRuns(log: string): HookRun[] {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n") : [];
  return lines.flatMap((line) => {
    const record = parseJson(RECORD, line);
    return record ? [{ event: record.event, failed: record.status !== 0, ...offerIn(record) }] : [];
  });
}

function offerIn({ event, stdout }: z.infer<typeof RECORD>): Pick<HookRun, "note" | "toolOutput"> {
  const reply = parseJson(REPLY, stdout);
  if (!reply) return OPENING_EVENTS.includes(event) ? { note: stdout.trim() } : {};
  const { additionalContext = reply.additionalContext, updatedToolOutput: output } =
    reply.hookSpecificOutput ?? {};
  return {
    note: additionalContext?.trim(),
    toolOutput: (typeof output === "string" ? output : output?.stdout)?.trim(),
  };
}
