export type { Client, ClientId } from "./client.js";
export { CLIENTS, isClientId } from "./clients/clients.js";
export type { HookEvent, HookReply } from "./hook-event.js";
