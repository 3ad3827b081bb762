import type { Client } from "../client.js";
import { objectOf } from "../json.js";
import { hasComments, parseJson } from "./edit-json.js";
import { FORMATS } from "./formats.js";
import { type HookTrust, hookTrust } from "./hook-trust.js";
import { hooksIn } from "./json-entries.js";
import { inFile } from "./settings-error.js";
import { readSettingsText, type SettingsText } from "./settings-text.js";
import type { Part, Place } from "./setup.js";

export interface Inspection {
  /** What of ours is in the settings. */
  readonly parts: readonly Part[];
  readonly hookCommands: readonly string[];
  /** Whether our plugin is enabled, which brings the hooks and the server by itself. */
  readonly hasPlugin: boolean;
  /** Why the client will pass over what is there. Each names its file and the remedy. */
  readonly obstacles: readonly string[];
  /** Only for a client that asks for trust, and only when our hooks are there. */
  readonly trust?: HookTrust;
}

/** Reads what is installed in one scope, without starting the client. */
export function inspectInstall(client: Client, place: Place): Inspection {
  const found = client.settingsFiles(place).flatMap((file) => {
    const content = readSettingsText(file.path);
    if (!content?.text.trim()) return [];
    const parts = inFile(file.path, () => FORMATS[file.format].partsIn(content.text));
    const json = file.format === "json" ? parseJson(content.text) : undefined;
    const obstacles = json && parts.length > 0 ? obstaclesIn(client, content) : [];
    return [
      { path: file.path, parts, hooks: hooksIn(json), hasPlugin: enablesPlugin(json), obstacles },
    ];
  });
  const hooked = found.find(({ hooks }) => hooks.length > 0);
  const trustFile = client.trustFile?.(place);
  return {
    parts: [...new Set(found.flatMap(({ parts }) => parts))],
    hookCommands: [...new Set(found.flatMap(({ hooks }) => hooks.map(({ command }) => command)))],
    hasPlugin: found.some(({ hasPlugin }) => hasPlugin),
    obstacles: found.flatMap(({ path, obstacles }) =>
      obstacles.map((obstacle) => `${client.name} passes over ${path}: ${obstacle}.`),
    ),
    trust: hooked && trustFile ? hookTrust(trustFile, hooked.path, hooked.hooks) : undefined,
  };
}

function enablesPlugin(settings: unknown): boolean {
  return Object.entries(objectOf(objectOf(settings).enabledPlugins)).some(
    ([name, enabled]) => name.startsWith("contextmesh@") && enabled === true,
  );
}

function obstaclesIn(client: Client, { text, encoding }: SettingsText): string[] {
  return [
    ...(hasComments(text) ? ["it has comments. Remove them"] : []),
    ...client.objectionsTo(objectOf(parseJson(text)), encoding),
  ];
}
