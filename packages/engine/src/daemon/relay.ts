// The `./relay` entry, which is bundled into every hook. Keep what it imports tiny.
export { type HookCall, relayHook } from "./relay-hook.js";
export type { Runtime } from "./runtime.js";
