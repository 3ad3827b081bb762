export type { Client, ClientId } from "./client.js";
export { CLIENTS, isClientId } from "./clients/clients.js";
export { HEADLESS } from "./headless/clients.js";
export type {
  Headless,
  HeadlessLaunch,
  HeadlessOutcome,
  HeadlessSession,
} from "./headless/headless.js";
export type { HookEvent, HookReply } from "./hook-event.js";
export { applyEdits } from "./settings/apply-edits.js";
export { diffEdit } from "./settings/diff-edit.js";
export { type Inspection, inspectInstall } from "./settings/inspect-install.js";
export { type Edit, planInstall, planUninstall } from "./settings/plan-edits.js";
export type { Blanks, Part, Place, Scope, SettingsFile, Setup } from "./settings/setup.js";
