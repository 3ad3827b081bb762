import type { ClientId } from "@contextmesh/transcript";
import type { HookEvent, HookReply } from "./hook-event.js";
import type { JsonObject } from "./json.js";
import type { Place, SettingsFile } from "./settings/setup.js";

export type { ClientId };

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
  /** The tools that change files or the working tree in use, as a hook's matcher names them. */
  readonly watchedTools: readonly string[];
  /** The user's own folder for this client, by the client's rules. */
  configDir(place: Pick<Place, "env" | "homeDir">): string;
  /** Where the client really reads each thing that we add. */
  settingsFiles(place: Place): SettingsFile[];
  /** Where trust is saved, if a new or changed hook stays idle until the user trusts it. */
  trustFile?(place: Place): string;
  /** Why it would run no hook from this valid JSON file, each with the remedy. */
  objectionsTo(settings: JsonObject, encoding: string): string[];
  /** Never throws. Undefined for a malformed payload, and for an event that we have no use for. */
  parsePayload(json: unknown, env: Environment): HookEvent | undefined;
  /**
   * What the hook should print: nothing when there is nothing to say. Parts that the event cannot
   * carry are left out, as is context over `contextLimit`, which would arrive mangled.
   */
  reply(event: HookEvent, reply: HookReply): string;
}
