import path from "node:path";
import type { Client } from "../client.js";
import type { HookDetail } from "../hook-event.js";
import { type JsonObject, objectOf, textOf } from "../json.js";
import type { Place, SettingsFile } from "../settings/setup.js";
import { formatReply, parseEvent } from "./protocol.js";

const HOOKS_FILE_KEYS = ["hooks", "description"];
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+)$/gm;

/** Codex, as observed in 0.177.3. */
export const CODEX: Client = {
  id: "codex",
  name: "Codex",
  contextLimit: { size: 10_000, unit: "bytes" },
  replacesToolOutput: false,
  watchedTools: ["apply_patch"],
  configDir: ({ env, homeDir }) => path.resolve(env.CODEX_HOME || path.join(homeDir, ".codex")),
  settingsFiles,
  trustFile: (place) => path.join(CODEX.configDir(place), "config.toml"),
  objectionsTo,
  parsePayload: (json) => parseEvent(json, { parseToolUse }),
  reply: (event, reply) => formatReply(CODEX, event, reply),
};

// No allow rule is needed: Codex goes by the annotations on each tool.
function settingsFiles(place: Place): SettingsFile[] {
  const folder =
    place.scope === "user" ? CODEX.configDir(place) : path.join(place.projectDir, ".codex");
  return [
    { path: path.join(folder, "hooks.json"), format: "json", parts: ["hooks"] },
    { path: path.join(folder, "config.toml"), format: "toml", parts: ["server"] },
  ];
}

function objectionsTo(settings: JsonObject, encoding: string): string[] {
  const unknownKeys = Object.keys(settings).filter((key) => !HOOKS_FILE_KEYS.includes(key));
  return [
    ...(encoding === "utf-8" ? [] : ["it has a byte-order mark. Save it as plain UTF-8"]),
    ...unknownKeys.map((key) => `it has the unknown key ${JSON.stringify(key)}. Remove that key`),
  ];
}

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
