import type { Database } from "./database.js";

/** Times are ISO 8601, in UTC. */
export interface Trial {
  readonly id: number;
  readonly startedAt: string;
  readonly stoppedAt?: string;
  readonly withheldShare: number;
  readonly seed: string;
}

export type Arm = "send" | "withhold";

export interface Assignment {
  readonly sessionId: string;
  readonly arm: Arm;
  readonly at: string;
}

export interface TrialBook {
  /** Stops any trial that is running. */
  startTrial(trial: Pick<Trial, "startedAt" | "withheldShare" | "seed">): Trial;
  stopTrial(at: string): Trial | undefined;
  /** The latest trial, even if it has stopped. */
  currentTrial(): Trial | undefined;
  /** Returns the session's arm. The first assignment stands. */
  assign(trialId: number, sessionId: string, arm: Arm, at: string): Arm;
  /** In the order in which they were made. */
  assignments(trialId: number): Assignment[];
}

export function trialBook(db: Database): TrialBook {
  function currentTrial(): Trial | undefined {
    const select = `
      SELECT id, started_at AS startedAt, stopped_at AS stoppedAt, withheld_share AS withheldShare, seed
      FROM trials ORDER BY id DESC LIMIT 1`;
    const row = db.read(() => db.sql<Trial>(select).get());
    return row && { ...row, stoppedAt: row.stoppedAt ?? undefined };
  }

  function stopTrial(at: string): Trial | undefined {
    db.write(() => db.sql("UPDATE trials SET stopped_at = ? WHERE stopped_at IS NULL").run(at));
    return currentTrial();
  }

  return {
    currentTrial,
    stopTrial,
    startTrial: ({ startedAt, withheldShare, seed }) =>
      db.write(() => {
        stopTrial(startedAt);
        const insert = db.sql("INSERT INTO trials VALUES (NULL, ?, NULL, ?, ?)");
        const id = Number(insert.run(startedAt, withheldShare, seed).lastInsertRowid);
        return { id, startedAt, withheldShare, seed };
      }),
    assign: (trialId, sessionId, arm, at) =>
      db.write(() => {
        const upsert = `
          INSERT INTO assignments VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET arm = arm RETURNING arm`;
        return db.sql<Arm>(upsert).pluck().get(trialId, sessionId, arm, at) ?? arm;
      }),
    assignments(trialId) {
      const select = `
        SELECT session_id AS sessionId, arm, at FROM assignments WHERE trial_id = ? ORDER BY rowid`;
      return db.read(() => db.sql<Assignment>(select).all(trialId));
    },
  };
}
