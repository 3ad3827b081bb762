import type { Call } from "@contextmesh/billing";
import type { Database } from "./database.js";
import { type Fingerprint, fingerprintOf } from "./fingerprint.js";

export type Channel = "prompt" | "compact" | "repomap" | "get_context" | "get_memory" | "find_code";

export interface OfferedMemory {
  readonly id: string;
  /** Why it was chosen. It is stored, so it must not quote a prompt. */
  readonly reason: string;
  /** The session that it was captured from. */
  readonly sourceSessionId?: string;
  /** The size of what it stands for, where that is not a session: its full record. */
  readonly sourceTokens?: number;
}

/** A block of text that ContextMesh handed to a client. Times are ISO 8601, in UTC. */
export interface NewOffer {
  /** For an MCP answer it may be stale or unknown. The log that holds the text has the last word. */
  readonly sessionId?: string;
  readonly projectId: string;
  readonly logPath?: string;
  readonly at: string;
  readonly channel: Channel;
  /** Only its fingerprint is stored. */
  readonly text: string;
  readonly estimatedTokens: number;
  readonly memories: readonly OfferedMemory[];
  readonly files: readonly string[];
  /** A trial kept it back, so nothing was sent. */
  readonly withheld?: boolean;
}

export interface Offer extends Omit<NewOffer, "text"> {
  readonly id: number;
  readonly fingerprint: Fingerprint;
  readonly outcome?: Outcome;
}

/** What a log showed of an offer. It is stored, so that it outlives the log. */
export interface Outcome {
  readonly delivery: "delivered" | "truncated" | "missing" | "unverifiable";
  /** Logs that have not changed since this time have nothing to add. */
  readonly checkedMs: number;
  /** The session whose log holds the text, and that log's file name. */
  readonly sessionId?: string;
  readonly logName?: string;
  /** The time of the first call that was shown it. */
  readonly deliveredMs?: number;
  /** Its memories whose full record was then fetched, and its files that were then touched. */
  readonly fetched: readonly string[];
  readonly touched: readonly string[];
  /** Its share of the calls that carried it, summed by price. Tokens are priced on reading. */
  readonly shares: readonly Call[];
  readonly carriedCalls: number;
  /** The times of the cache misses after it that nothing else explains. */
  readonly suspectMissesMs: readonly number[];
}

export interface OfferFilter {
  /** Matches the session that was recorded, and the one in which the text was found. */
  readonly sessionId?: string;
  readonly projectId?: string;
  readonly since?: string;
  readonly withheld?: boolean;
}

export interface OfferBook {
  /** Returns the offer's id. */
  recordOffer(offer: NewOffer): number;
  /** Oldest first. */
  offers(filter?: OfferFilter): Offer[];
  recordOutcomes(outcomes: ReadonlyMap<number, Outcome>): void;
  /** Notes that a session's context was compacted or cleared. */
  startContext(sessionId: string, at: string): void;
  /** The memories offered since then. Withheld ones count, so that a trial's arms see the same. */
  offeredInContext(sessionId: string): string[];
}

type Row = Omit<Offer, "sessionId" | "logPath" | "withheld" | JsonColumn> &
  Record<JsonColumn, string> & {
    sessionId: string | null;
    logPath: string | null;
    withheld: 0 | 1;
  };
type JsonColumn = "fingerprint" | "memories" | "files" | "outcome";

export function offerBook(db: Database): OfferBook {
  return {
    recordOffer(offer) {
      const values = [
        offer.sessionId || null,
        offer.projectId,
        offer.logPath ?? null,
        offer.at,
        offer.channel,
        JSON.stringify(fingerprintOf(offer.text)),
        offer.estimatedTokens,
        JSON.stringify(offer.memories),
        JSON.stringify(offer.files),
        Number(offer.withheld === true),
      ];
      const insert = "INSERT INTO offers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)";
      return db.write(() => Number(db.sql(insert).run(values).lastInsertRowid));
    },

    offers({ sessionId, projectId, since = "", withheld } = {}) {
      const select = `
        SELECT id, session_id AS sessionId, project_id AS projectId, log_path AS logPath, at,
          channel, fingerprint, estimated_tokens AS estimatedTokens, memories, files, withheld, outcome
        FROM offers
        WHERE (@sessionId IS NULL OR @sessionId IN (session_id, outcome ->> 'sessionId'))
          AND (@projectId IS NULL OR project_id = @projectId) AND at >= @since
        ORDER BY id`;
      return db
        .read(() => db.sql<Row>(select).all({ sessionId, projectId, since }))
        .map(offerOf)
        .filter((offer) => withheld === undefined || offer.withheld === withheld);
    },

    recordOutcomes(outcomes) {
      if (outcomes.size === 0) return;
      db.write(() => {
        const update = db.sql("UPDATE offers SET outcome = ? WHERE id = ?");
        for (const [id, outcome] of outcomes) update.run(JSON.stringify(outcome), id);
      });
    },

    startContext(sessionId, at) {
      const replace = "REPLACE INTO contexts SELECT ?, ?, coalesce(max(id), 0) FROM offers";
      db.write(() => db.sql(replace).run(sessionId, at));
    },

    offeredInContext(sessionId) {
      const select = `
        SELECT DISTINCT memory.value ->> 'id' FROM offers, json_each(offers.memories) AS memory
        WHERE session_id = @sessionId AND offers.id >
          coalesce((SELECT after_offer FROM contexts WHERE session_id = @sessionId), 0)`;
      return db.read(() => db.sql<string>(select).pluck().all({ sessionId }));
    },
  };
}

function offerOf(row: Row): Offer {
  return {
    ...row,
    sessionId: row.sessionId ?? undefined,
    logPath: row.logPath ?? undefined,
    withheld: row.withheld === 1,
    fingerprint: JSON.parse(row.fingerprint),
    memories: JSON.parse(row.memories),
    files: JSON.parse(row.files),
    outcome: JSON.parse(row.outcome) ?? undefined,
  };
}
