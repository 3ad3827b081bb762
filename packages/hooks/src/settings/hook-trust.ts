import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import path from "node:path";
import { arrayOf, objectOf, valueAt } from "../json.js";
import { parseToml } from "./edit-toml.js";
import type { InstalledHook } from "./json-entries.js";
import { inFile } from "./settings-error.js";
import { readSettingsText } from "./settings-text.js";

export type HookTrust = "trusted" | "untrusted" | "disabled";

/** Whether Codex will run all of `hooks`, by the approvals that it has saved in `trustFile`. */
export function hookTrust(
  trustFile: string,
  hooksFile: string,
  hooks: readonly InstalledHook[],
): HookTrust {
  const config = inFile(trustFile, () => parseToml(readSettingsText(trustFile)?.text ?? ""));
  // Codex may name the file through the real path of its folder.
  const realFolder = realpathSync(path.dirname(hooksFile));
  const names = [hooksFile, path.join(realFolder, path.basename(hooksFile))];
  const states = hooks.map((hook) => {
    const event = hook.event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
    const [state] = names
      .map((name) => [name, event, hook.groupIndex, hook.handlerIndex].join(":"))
      .flatMap((key) => valueAt(config, ["hooks", "state", key]) ?? []);
    const { enabled, trusted_hash } = objectOf(state);
    return { enabled, trusted: trusted_hash === hashOf(event, hook) };
  });
  const switches = [
    valueAt(config, ["features", "hooks"]),
    ...states.map(({ enabled }) => enabled),
  ];
  if (switches.includes(false)) return "disabled";
  return states.every(({ trusted }) => trusted) ? "trusted" : "untrusted";
}

/** Codex 0.177.3 hashes a handler's definition as JSON with sorted keys. */
function hashOf(event: string, { group, handlerIndex, command }: InstalledHook): string {
  const { timeout } = objectOf(arrayOf(group.hooks)[handlerIndex]);
  const hooks = [{ async: false, command, timeout, type: "command" }];
  const definition = JSON.stringify({ event_name: event, hooks, matcher: group.matcher });
  return `sha256:${createHash("sha256").update(definition).digest("hex")}`;
}
