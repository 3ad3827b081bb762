import { randomBytes } from "node:crypto";
import type { CachedPrompt } from "./prompt-cache.js";
import type { ScriptedUsage, Turn } from "./turn.js";

export type Json = Readonly<Record<string, unknown>>;

/** One provider's wire format. */
export interface ModelApi {
  readonly route: RegExp;
  /** The request as the provider's cache sees it. */
  prompt(body: Json): CachedPrompt;
  /** Whether the agent's own loop sent it, and not a side call such as one for a title. */
  isAgentCall(body: Json): boolean;
  /** A turn that has to come before `turn` can be played, if there is one. */
  prelude(body: Json, turn: Turn): Turn | undefined;
  /** The response whole, and as a stream of events. */
  respond(body: Json, turn: Turn, usage: ScriptedUsage): { whole: Json; events: Json[] };
  error(status: number, message: string): Json;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString("hex")}`;
}

/** The objects of a list. Both APIs let a lone text block be written as a string. */
export function blocksOf(value: unknown): Json[] {
  if (typeof value === "string") return [{ type: "text", text: value }];
  return Array.isArray(value) ? value.filter((item) => item && typeof item === "object") : [];
}
