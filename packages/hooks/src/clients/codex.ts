import path from "node:path";
import type { Client } from "../client.js";
import type { HookDetail } from "../hook-event.js";
import { type JsonObject, objectOf, textOf } from "../json.js";
import { formatReply, parseEvent } from "./protocol.js";

const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+)$/gm;

/** Codex, as observed in 0.177.3. */
export const CODEX: Client = {
  id: "codex",
  name: "Codex",
  contextLimit: { size: 10_000, unit: "bytes" },
  replacesToolOutput: false,
  needsHookTrust: true,
  parsePayload: (json) => parseEvent(json, { parseToolUse }),
  reply: (event, reply) => formatReply(CODEX, event, reply),
};

function parseToolUse(payload: JsonObject, cwd: string): HookDetail | undefined {
  const command = textOf(objectOf(payload.tool_input).command);
  if (!command) return undefined;
  if (payload.tool_name === "Bash") {
    const stdout = textOf(payload.tool_response) ?? "";
    return { type: "command-output", command, stdout, stderr: "", interrupted: false };
  }
  if (payload.tool_name !== "apply_patch") return undefined;
  // The payload names no file: its "command" is the text of the patch.
  const named = [...command.matchAll(PATCHED_FILE)].map(([, file = ""]) => file.trim());
  const files = [...new Set(named.map((file) => path.resolve(cwd, file)))];
  return files.length > 0 ? { type: "file-write", files } : undefined;
}
