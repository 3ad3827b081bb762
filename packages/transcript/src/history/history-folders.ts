import path from "node:path";
import type { ClientId } from "../events.js";

/** A folder under which a client keeps its logs. It may not exist. */
export interface HistoryFolder {
  /** For messages only: a log's format is told from its lines. */
  readonly client?: ClientId;
  readonly path: string;
}

/** Where both clients keep logs, honouring `CLAUDE_CONFIG_DIR` and `CODEX_HOME`. */
export function historyFolders({
  env,
  homeDir,
}: {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly homeDir: string;
}): HistoryFolder[] {
  const claudeHome = env.CLAUDE_CONFIG_DIR || path.join(homeDir, ".claude");
  const codexHome = env.CODEX_HOME || path.join(homeDir, ".codex");
  return [
    { client: "claude", path: path.resolve(claudeHome, "projects") },
    { client: "codex", path: path.resolve(codexHome, "sessions") },
    { client: "codex", path: path.resolve(codexHome, "archived_sessions") },
  ];
}
