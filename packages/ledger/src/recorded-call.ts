import type { Usage } from "@contextmesh/billing";
import { type LoggedCall, mergeCalls } from "@contextmesh/transcript/calls";

/** A call in the ledger, which may have been seen in a log, on the wire, or both. */
export interface RecordedCall extends LoggedCall {
  readonly logged: boolean;
  readonly wire: boolean;
  /** The first part of the request that differed from the one before. Only the proxy knows. */
  readonly changed?: string;
}

/** A call as a proxy saw it. */
export interface WireCall {
  /** The provider's id for the response, by which the same call is recognised in a log. */
  readonly id: string;
  readonly sessionId?: string;
  readonly provider: "anthropic" | "openai";
  /** ISO 8601. */
  readonly at: string;
  /** The model that was requested. */
  readonly model: string;
  readonly usage: Usage;
  readonly partial: boolean;
  readonly subagent: boolean;
  /** "model", "tools", "system" or "message N". */
  readonly changed?: string;
}

const NO_SESSION = "unknown";

export function fromLog(call: LoggedCall): RecordedCall {
  return { logged: true, wire: false, ...call };
}

export function fromWire({ provider, at, sessionId, ...call }: WireCall): RecordedCall {
  return {
    ...call,
    client: provider === "anthropic" ? "claude" : "codex",
    sessionId: sessionId || NO_SESSION,
    atMs: Date.parse(at),
    toolCalls: 0,
    startsTurn: false,
    afterCompaction: false,
    logged: false,
    wire: true,
  };
}

/** A log says best where a call belongs, and the fuller record what it used. */
export function mergeRecords(a: RecordedCall, b: RecordedCall): RecordedCall {
  const [first, second] = b.logged && !a.logged ? [b, a] : [a, b];
  const merged = mergeCalls(first, second);
  const { model, usage, partial } = merged;
  return {
    ...(first.logged === second.logged ? merged : { ...first, model, usage, partial }),
    wire: a.wire || b.wire,
    changed: a.changed ?? b.changed,
  };
}
