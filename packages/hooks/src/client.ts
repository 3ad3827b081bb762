import type { HookEvent, HookReply } from "./hook-event.js";

export type ClientId = "claude" | "codex";

export type Environment = Readonly<Record<string, string | undefined>>;

/** All that differs between clients. Other code asks about capabilities, never about `id`. */
export interface Client {
  readonly id: ClientId;
  /** The product's name, for people. */
  readonly name: string;
  /** The most context that one hook can add before the client cuts it. */
  readonly contextLimit: { readonly size: number; readonly unit: "characters" | "bytes" };
  /** Whether a reply's `toolOutput` takes effect. */
  readonly replacesToolOutput: boolean;
  /** Whether a new or changed hook stays idle until the user trusts it. */
  readonly needsHookTrust: boolean;
  /** Never throws. Undefined for a malformed payload, and for an event that we have no use for. */
  parsePayload(json: unknown, env: Environment): HookEvent | undefined;
  /**
   * What the hook should print: nothing when there is nothing to say. Parts that the event cannot
   * carry are left out, as is context over `contextLimit`, which would arrive mangled.
   */
  reply(event: HookEvent, reply: HookReply): string;
}
