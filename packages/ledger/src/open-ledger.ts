import { callsOf, saveCalls } from "./call-table.js";
import { openDatabase } from "./database.js";
import { type OfferBook, offerBook } from "./offers.js";
import { fromWire, type RecordedCall, type WireCall } from "./recorded-call.js";
import { type TrialBook, trialBook } from "./trials.js";

export interface LedgerOptions {
  readonly path: string;
  /** How long a write waits for another process's before it throws `LEDGER_BUSY`. */
  readonly busyTimeoutMs?: number;
}

export interface Ledger extends OfferBook, TrialBook {
  recordWireCall(call: WireCall): void;
  /** A session's calls, its subagents' included, in time order. */
  calls(sessionId: string): RecordedCall[];
  close(): void;
}

const DEFAULT_BUSY_TIMEOUT_MS = 5000;

/** Opens a ledger, creating it if need be, readable by its owner alone. */
export function openLedger({
  path,
  busyTimeoutMs = DEFAULT_BUSY_TIMEOUT_MS,
}: LedgerOptions): Ledger {
  const db = openDatabase(path, busyTimeoutMs);
  return {
    ...offerBook(db),
    ...trialBook(db),
    recordWireCall: (call) => db.write(() => saveCalls(db, [fromWire(call)])),
    calls: (sessionId) => db.read(() => callsOf(db, sessionId)),
    close: db.close,
  };
}
