// Our entries in a JSON settings file: hook groups, the MCP server and the allow rule.
import { isDeepStrictEqual } from "node:util";
import type { Client } from "../client.js";
import { arrayOf, type JsonObject, objectOf, textOf, valueAt } from "../json.js";
import {
  type JsonPath,
  parseJson,
  removeMember,
  replaceSource,
  setValue,
  sourceAt,
} from "./edit-json.js";
import type { Blanks, Part, Setup } from "./setup.js";

export const SERVER_NAME = "contextmesh";

const SERVER_PATH = ["mcpServers", SERVER_NAME];
const RULES_PATH = ["permissions", "allow"];
const ALLOW_RULE = `mcp__${SERVER_NAME}`;
const OUR_COMMAND = /(?:^|[\s"'/\\])contextmesh(?:\.cjs)?["']?\s+hook\b/;
const EMPTY_CONTAINER = /^[[{]\s*[\]}]$/;

// A hook gives up by itself within a second. Codex caps SessionEnd at 3 s, and a change to either
// figure makes every Codex user trust the hooks again.
const TIMEOUT_SECONDS = 10;
const SESSION_END_TIMEOUT_SECONDS = 3;

/** One of our handlers, and its position under `hooks`. */
export interface InstalledHook {
  readonly event: string;
  readonly groupIndex: number;
  readonly handlerIndex: number;
  readonly group: JsonObject;
  readonly command: string;
}

export function addJsonPart(text: string, part: Part, client: Client, setup: Setup): string {
  const settings = parseJson(text);
  if (part === "hooks") {
    return Object.entries(hookGroups(client, setup)).reduce(
      (result, [event, group]) => setHookGroup(result, event, group),
      text,
    );
  }
  if (part === "server") {
    const current = objectOf(valueAt(settings, SERVER_PATH));
    const { command, args } = setup.server;
    const server = { ...current, type: "stdio", command, args };
    return isDeepStrictEqual(server, current) ? text : setValue(text, SERVER_PATH, server);
  }
  const allowed = arrayOf(valueAt(settings, RULES_PATH)).includes(ALLOW_RULE);
  return setup.allowTools && !allowed ? setValue(text, [...RULES_PATH, -1], ALLOW_RULE) : text;
}

/** Removes our entries from every event, and then whatever only they were filling. */
export function removeJsonEntries(text: string, blanks: Blanks): string {
  const entry = entriesIn(parseJson(text)).at(-1);
  return entry ? removeJsonEntries(removeAndPrune(text, entry.path, blanks), blanks) : text;
}

export function entriesIn(settings: unknown): { part: Part; path: JsonPath }[] {
  const rules = arrayOf(valueAt(settings, RULES_PATH)).flatMap((rule, index) =>
    rule === ALLOW_RULE ? [[...RULES_PATH, index]] : [],
  );
  const servers = valueAt(settings, SERVER_PATH) === undefined ? [] : [SERVER_PATH];
  return [
    ...hooksIn(settings).map((hook) => ({ part: "hooks" as const, path: pathOf(hook) })),
    ...servers.map((path) => ({ part: "server" as const, path })),
    ...rules.map((path) => ({ part: "allow-rule" as const, path })),
  ];
}

export function hooksIn(settings: unknown): InstalledHook[] {
  return Object.entries(objectOf(valueAt(settings, ["hooks"]))).flatMap(([event, groups]) =>
    arrayOf(groups)
      .map(objectOf)
      .flatMap((group, groupIndex) =>
        arrayOf(group.hooks).flatMap((handler, handlerIndex) => {
          const command = textOf(objectOf(handler).command) ?? "";
          return OUR_COMMAND.test(command)
            ? [{ event, groupIndex, handlerIndex, group, command }]
            : [];
        }),
      ),
  );
}

/** The containers that were empty in `before` and are not in `after`. */
export function filledBlanks(before: string, after: string): Blanks {
  const [old, now] = [parseJson(before), parseJson(after)];
  const filled = entriesIn(now)
    .flatMap(({ path }) => path.map((_, depth) => path.slice(0, depth)))
    .filter((path) => /^(\{\}|\[\])$/.test(JSON.stringify(valueAt(old, path)) ?? ""))
    .map((path) => [pointerOf(path), sourceAt(before, path) ?? ""] as const);
  return Object.fromEntries(filled.filter(([, source]) => EMPTY_CONTAINER.test(source)));
}

function hookGroups(client: Client, setup: Setup): Record<string, JsonObject> {
  const hooks = (timeout = TIMEOUT_SECONDS): JsonObject[] => [
    { type: "command", command: setup.hookCommand, timeout },
  ];
  const shell = setup.shortenOutput && client.replacesToolOutput ? ["Bash"] : [];
  return {
    SessionStart: { hooks: hooks() },
    UserPromptSubmit: { hooks: hooks() },
    PostToolUse: { matcher: [...client.watchedTools, ...shell].join("|"), hooks: hooks() },
    Stop: { hooks: hooks() },
    SessionEnd: { hooks: hooks(SESSION_END_TIMEOUT_SECONDS) },
  };
}

/** Updates our group where it stands, or appends it: Codex ties trust to a group's position. */
function setHookGroup(text: string, event: string, group: JsonObject): string {
  const ours = hooksIn(parseJson(text)).filter((hook) => hook.event === event);
  const own = ours.find((hook) => arrayOf(hook.group.hooks).length === 1);
  const stray = ours.findLast((hook) => hook !== own);
  if (stray) return setHookGroup(removeAndPrune(text, pathOf(stray), {}), event, group);
  if (isDeepStrictEqual(own?.group, group)) return text;
  return setValue(text, ["hooks", event, own?.groupIndex ?? -1], group);
}

function removeAndPrune(text: string, path: JsonPath, blanks: Blanks): string {
  const result = removeMember(text, path);
  const parent = path.slice(0, -1);
  if (!EMPTY_CONTAINER.test(sourceAt(result, parent) ?? "")) return result;
  const blank = blanks[pointerOf(parent)];
  if (blank !== undefined) return replaceSource(result, parent, blank);
  // A group without handlers is of no use, though it may still have a matcher.
  const isHandlerList = parent.length > 1 && parent.at(-1) === "hooks";
  if (isHandlerList) return removeAndPrune(result, parent.slice(0, -1), blanks);
  return parent.length === 0 ? result : removeAndPrune(result, parent, blanks);
}

function pathOf({ event, groupIndex, handlerIndex }: InstalledHook): JsonPath {
  return ["hooks", event, groupIndex, "hooks", handlerIndex];
}

function pointerOf(path: JsonPath): string {
  return `/${path.join("/")}`;
}
