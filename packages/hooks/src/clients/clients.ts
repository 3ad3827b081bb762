import type { Client, ClientId } from "../client.js";
import { CLAUDE } from "./claude.js";
import { CODEX } from "./codex.js";

export const CLIENTS: Readonly<Record<ClientId, Client>> = { claude: CLAUDE, codex: CODEX };

export function isClientId(value: unknown): value is ClientId {
  return typeof value === "string" && Object.hasOwn(CLIENTS, value);
}
