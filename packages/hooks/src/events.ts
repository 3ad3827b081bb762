// The part of the package that a running hook needs. It loads no settings parser.
export type { Client, ClientId } from "./client.js";
export { CLIENTS, isClientId } from "./clients/clients.js";
export type { HookEvent, HookReply } from "./hook-event.js";
