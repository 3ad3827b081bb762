import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { readEvents, type TranscriptEvent } from "../index.js";

/** Synthetic log lines, in the shapes of Claude Code 2.1.358 and of Codex 0.145 and 0.177. */

const timestamp = "2026-01-05T09:00:00.000Z";
let serial = 0;

export const claude = (type: string, fields: object) => ({
  type,
  uuid: `u${serial++}`,
  sessionId: "s1",
  cwd: "/home/dev/shop",
  gitBranch: "main",
  timestamp,
  ...fields,
});
export const typed = (content: unknown, fields = {}) =>
  claude("user", { message: { role: "user", content }, ...fields });
export const answered = (block: object, message = {}, fields = {}) =>
  claude("assistant", {
    message: { id: `m${serial}`, model: "claude-opus-5-6", content: [block], ...message },
    ...fields,
  });
export const said = (text: string, message = {}, fields = {}) =>
  answered({ type: "text", text }, message, fields);
export const attached = (attachment: object) => claude("attachment", { attachment });

export const codex = (type: string, payload: object, fields = {}) => ({
  timestamp,
  type,
  payload,
  ...fields,
});
export const thread = (meta = {}) =>
  codex("session_meta", { id: "t1", cwd: "/home/dev/shop", git: { branch: "main" }, ...meta });
export const item = (fields: object) =>
  codex("event_msg", { type: "item_completed", item: fields });
export const message = (role: string, text: string, kinds?: string[]) =>
  codex("response_item", {
    type: "message",
    role,
    content: [{ type: "input_text", text }],
    internal_chat_message_metadata_passthrough: { content_item_kinds: kinds },
  });

export const jsonl = (lines: object[]) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");

export function logFile(content: string | Uint8Array, name = "log.jsonl"): string {
  const folder = mkdtempSync(path.join(tmpdir(), "cm-log-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(path.join(folder, name), content);
  return path.join(folder, name);
}

export async function eventsIn(file: string): Promise<TranscriptEvent[]> {
  const events = [];
  for await (const event of readEvents(file)) events.push(event);
  return events;
}

export const eventsOf = (...lines: object[]) => eventsIn(logFile(jsonl(lines)));
