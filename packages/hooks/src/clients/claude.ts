import path from "node:path";
import type { Client } from "../client.js";
import type { HookDetail } from "../hook-event.js";
import { type JsonObject, objectOf, textOf } from "../json.js";
import type { Place, SettingsFile } from "../settings/setup.js";
import { formatReply, parseEvent } from "./protocol.js";

const EDIT_TOOLS = ["Edit", "Write", "MultiEdit", "NotebookEdit"];
const WORKTREE_TOOLS = ["EnterWorktree", "ExitWorktree"];

/** Claude Code, as observed in 2.1.358. */
export const CLAUDE: Client = {
  id: "claude",
  name: "Claude Code",
  contextLimit: { size: 10_000, unit: "characters" },
  replacesToolOutput: true,
  watchedTools: [...EDIT_TOOLS, ...WORKTREE_TOOLS],
  configDir: ({ env, homeDir }) =>
    path.resolve(env.CLAUDE_CONFIG_DIR || path.join(homeDir, ".claude")),
  settingsFiles,
  objectionsTo: ({ disableAllHooks }) =>
    disableAllHooks === true ? ['it sets "disableAllHooks". Remove that key'] : [],
  parsePayload: (json, env) =>
    parseEvent(json, { projectDir: textOf(env.CLAUDE_PROJECT_DIR), parseToolUse }),
  reply: (event, reply) => formatReply(CLAUDE, event, reply),
};

// A server in settings.json is silently ignored, so it goes in a file of its own.
function settingsFiles(place: Place): SettingsFile[] {
  const { env, homeDir, projectDir } = place;
  const isUser = place.scope === "user";
  const folder = isUser ? CLAUDE.configDir(place) : path.join(projectDir, ".claude");
  const servers = isUser
    ? path.resolve(env.CLAUDE_CONFIG_DIR || homeDir, ".claude.json")
    : path.join(projectDir, ".mcp.json");
  const instructions = path.join(isUser ? folder : projectDir, "CLAUDE.md");
  return [
    { path: path.join(folder, "settings.json"), format: "json", parts: ["hooks", "allow-rule"] },
    { path: path.join(folder, "settings.local.json"), format: "json", parts: [] },
    { path: servers, format: "json", parts: ["server"] },
    { path: instructions, format: "markdown", parts: ["instructions"] },
  ];
}

function parseToolUse(payload: JsonObject, cwd: string): HookDetail | undefined {
  const tool = textOf(payload.tool_name) ?? "";
  const input = objectOf(payload.tool_input);
  if (WORKTREE_TOOLS.includes(tool)) return { type: "folder-change" };
  if (EDIT_TOOLS.includes(tool)) {
    const file = textOf(input.file_path) ?? textOf(input.notebook_path);
    return file ? { type: "file-write", files: [path.resolve(cwd, file)] } : undefined;
  }
  const command = textOf(input.command);
  const response = objectOf(payload.tool_response);
  if (tool !== "Bash" || !command || response.isImage === true) return undefined;
  return {
    type: "command-output",
    command,
    stdout: textOf(response.stdout) ?? "",
    stderr: textOf(response.stderr) ?? "",
    interrupted: response.interrupted === true,
    fullOutputPath: textOf(response.persistedOutputPath),
  };
}
