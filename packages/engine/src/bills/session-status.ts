import path from "node:path";
import { LIST_PRICES, NO_TOKENS, type Prices, priceCall } from "@contextmesh/billing";
import type { Mesh } from "../mesh.js";
import { pricesOf } from "./prices.js";

/** A session's cost and cache at a glance. What is not known is absent. */
export interface SessionStatus {
  readonly costUsd?: number;
  /** Some of the session's tokens have no price. */
  readonly unpriced: boolean;
  readonly cacheHitRate?: number;
  /** How long the cache will stay warm without another call. Zero once it is cold. */
  readonly warmForMs?: number;
  readonly misses?: number;
}

/** The fields of Claude Code's status line input that are used. Any may be missing or mistyped. */
interface Payload {
  readonly session_id?: unknown;
  readonly transcript_path?: unknown;
  readonly model?: { readonly id?: unknown };
  readonly cost?: { readonly total_cost_usd?: unknown };
  readonly prompt_cache?: Readonly<Record<"hit_ratio" | "expires_at" | "misses", unknown>>;
}

/**
 * The client's own live figures, where they are what ours would be: they cost nothing to read, and
 * include calls that it has not logged. Otherwise only the session's newly logged bytes are read.
 */
export async function sessionStatus(mesh: Mesh, input: unknown): Promise<SessionStatus> {
  const payload: Payload = input ?? {};
  const prices = pricesOf(mesh);
  const { cost, prompt_cache: cache, transcript_path: logPath, session_id: sessionId } = payload;
  const nowMs = mesh.now().getTime();
  const trusted = pricesAgree(payload, prices);
  const expiresAt = numberOf(cache?.expires_at);
  const live: SessionStatus = {
    costUsd: trusted ? numberOf(cost?.total_cost_usd) : undefined,
    unpriced: false,
    cacheHitRate: numberOf(cache?.hit_ratio),
    warmForMs: expiresAt && Math.max(0, expiresAt * 1000 - nowMs),
    misses: numberOf(cache?.misses),
  };
  if ((live.costUsd !== undefined && cache) || typeof logPath !== "string") return live;

  const id = typeof sessionId === "string" ? sessionId : path.basename(logPath, ".jsonl");
  const { loggedStatus } = await import("./logged-status.js");
  const logged = await loggedStatus(mesh, { sessionId: id, logPath }, prices);
  if (!logged) return live;
  return { ...logged, costUsd: Math.max(logged.costUsd ?? 0, live.costUsd ?? 0) };
}

/** The client knows only list prices, and prices a model that it does not know as its default. */
function pricesAgree({ model }: Payload, prices: Prices): boolean {
  if (prices !== LIST_PRICES) return false;
  if (typeof model?.id !== "string") return true;
  return priceCall({ model: model.id, usage: { tokens: NO_TOKENS } }).status === "priced";
}

function numberOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 ? value : undefined;
}
