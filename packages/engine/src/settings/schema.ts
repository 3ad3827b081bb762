import { BILLS_SETTINGS } from "../bills/settings.js";
import { CODE_SETTINGS } from "../code/settings.js";
import { DAEMON_SETTINGS } from "../daemon/settings.js";
import { EMBEDDINGS_SETTINGS } from "../embeddings/settings.js";
import { MEMORIES_SETTINGS } from "../memories/settings.js";
import { OUTPUT_SETTINGS } from "../output/settings.js";
import { RECALL_SETTINGS } from "../recall/settings.js";
import { TEAM_SETTINGS } from "../team/settings.js";
import type { Setting } from "./setting.js";

/** Every table and key of `config.toml`. Each area declares its own. */
export const SCHEMA = {
  ...BILLS_SETTINGS,
  ...CODE_SETTINGS,
  ...DAEMON_SETTINGS,
  ...EMBEDDINGS_SETTINGS,
  ...MEMORIES_SETTINGS,
  ...OUTPUT_SETTINGS,
  ...RECALL_SETTINGS,
  ...TEAM_SETTINGS,
};

type Schema = typeof SCHEMA;

export type Settings = {
  readonly [Table in keyof Schema]: {
    readonly [Key in keyof Schema[Table]]: Schema[Table][Key] extends Setting<infer T> ? T : never;
  };
};
