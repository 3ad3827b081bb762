import { isObject, type JsonObject } from "../json.js";
import type { HeadlessSession } from "./headless.js";

/** The `hooks` table that both clients read. They give a command to a shell, so it is quoted. */
export function hookSettings(hooks: HeadlessSession["hooks"]): JsonObject {
  const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  return Object.fromEntries(
    Object.entries(hooks).map(([event, { command, matcher }]) => [
      event,
      [{ matcher, hooks: [{ type: "command", command: command.map(quote).join(" ") }] }],
    ]),
  );
}

/** Merges tables at every depth. Any other value of `over` replaces that of `base`. */
export function mergeSettings(base: JsonObject, over: JsonObject): JsonObject {
  const merged = Object.entries(over).map(([key, value]) => {
    const under = base[key];
    return [key, isObject(under) && isObject(value) ? mergeSettings(under, value) : value];
  });
  return { ...base, ...Object.fromEntries(merged) };
}
