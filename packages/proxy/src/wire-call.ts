import type { Usage } from "@contextmesh/billing";

export type Provider = "anthropic" | "openai";

/** Messages are numbered from 1, by their place in `messages` or `input`. */
export type RequestPart = "model" | "tools" | "system" | `message ${number}`;

/** One model call, as its response reported it. It holds no key and no text. */
export interface WireCall {
  /** The response's own id, which the clients also write to their logs. */
  readonly id: string;
  readonly sessionId?: string;
  readonly subagent: boolean;
  readonly provider: Provider;
  /** When the request arrived. ISO 8601, UTC. */
  readonly at: string;
  /** The model that was requested, which is the one that the clients price. */
  readonly model: string;
  readonly usage: Usage;
  /** The response was cut, so `usage` is a lower bound. */
  readonly partial: boolean;
  /** The first part that differs from the conversation's earlier request, unless it only grew. */
  readonly changed?: RequestPart;
}
