import type { Capture, CaptureStep } from "../store.js";
import type { Connection } from "./connection.js";

export function capturesBy(
  db: Connection,
  column: "log_path" | "session_id" | "project_id",
  value: string,
): Capture[] {
  return db.all<Capture>(
    `SELECT log_path AS logPath, session_id AS sessionId, project_id AS projectId, cursor, state,
       skipped_lines AS skippedLines
     FROM captures WHERE ${column} = ? ORDER BY log_path`,
    value,
  );
}

export function putCapture(db: Connection, projectId: string, step: CaptureStep): void {
  const { logPath, sessionId, skippedLines, cursor, state } = step;
  const values = [logPath, projectId, sessionId, skippedLines, cursor, state];
  db.run("REPLACE INTO captures VALUES (?, ?, ?, ?, ?, ?)", values);
}
