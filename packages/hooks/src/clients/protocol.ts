// Both clients speak the hook protocol that Claude Code introduced. They differ in their tools.
import type { Client } from "../client.js";
import type { HookDetail, HookEvent, HookReply, SessionSource } from "../hook-event.js";
import { type JsonObject, objectOf, textOf } from "../json.js";

const EVENT_NAMES = {
  "session-start": "SessionStart",
  prompt: "UserPromptSubmit",
  "file-write": "PostToolUse",
  "command-output": "PostToolUse",
  "folder-change": "PostToolUse",
  stop: "Stop",
  "session-end": "SessionEnd",
} as const satisfies Record<HookEvent["type"], string>;

const SOURCES: readonly SessionSource[] = ["startup", "resume", "clear", "compact", "fork"];

interface Dialect {
  readonly projectDir?: string;
  parseToolUse(payload: JsonObject, cwd: string): HookDetail | undefined;
}

export function parseEvent(json: unknown, dialect: Dialect): HookEvent | undefined {
  const payload = objectOf(json);
  const sessionId = textOf(payload.session_id);
  const cwd = textOf(payload.cwd) ?? dialect.projectDir;
  if (!sessionId || !cwd) return undefined;
  const detail =
    payload.hook_event_name === "PostToolUse"
      ? dialect.parseToolUse(payload, cwd)
      : parseLifecycle(payload);
  return (
    detail && {
      ...detail,
      sessionId,
      logPath: textOf(payload.transcript_path),
      cwd,
      projectDir: dialect.projectDir ?? cwd,
      agentId: textOf(payload.agent_id),
    }
  );
}

export function formatReply(client: Client, event: HookEvent, reply: HookReply): string {
  const { context, warning, toolOutput } = reply;
  // Context from Stop would cause another model call, and SessionEnd has nobody left to read it.
  const takesContext = event.type !== "stop" && event.type !== "session-end";
  const replaces = client.replacesToolOutput && event.type === "command-output";
  const specific = {
    ...(context && takesContext && fits(client, context) && { additionalContext: context }),
    ...(toolOutput !== undefined &&
      replaces && {
        updatedToolOutput: { stdout: toolOutput, stderr: "", interrupted: event.interrupted },
      }),
  };
  const output = {
    ...(warning && { systemMessage: warning }),
    ...(Object.keys(specific).length > 0 && {
      hookSpecificOutput: { hookEventName: EVENT_NAMES[event.type], ...specific },
    }),
  };
  return Object.keys(output).length > 0 ? JSON.stringify(output) : "";
}

function parseLifecycle(payload: JsonObject): HookDetail | undefined {
  switch (payload.hook_event_name) {
    case "SessionStart":
      return {
        type: "session-start",
        source: SOURCES.find((source) => source === payload.source) ?? "startup",
      };
    case "UserPromptSubmit": {
      const { prompt } = payload;
      if (typeof prompt !== "string") return undefined;
      return { type: "prompt", prompt, machineMade: /^\s*<task-notification>/.test(prompt) };
    }
    case "Stop":
      return { type: "stop" };
    case "SessionEnd":
      return { type: "session-end" };
    default:
      return undefined;
  }
}

function fits({ contextLimit }: Client, text: string): boolean {
  const size = contextLimit.unit === "bytes" ? Buffer.byteLength(text) : text.length;
  return size <= contextLimit.size;
}
