import { fileURLToPath } from "node:url";
import type { Mesh } from "@contextmesh/engine";
import { attach, planAttach } from "@contextmesh/engine/attach";
import type { ClientId, Scope } from "@contextmesh/hooks";
import { confirm } from "../interact.js";
import { print, printJson } from "../terminal.js";
import { renderChanges } from "./render-changes.js";

interface InitFlags {
  readonly client?: ClientId;
  readonly scope: Scope;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly embeddings: boolean;
  readonly allowTools: boolean;
  readonly claudeMd?: boolean;
  readonly json?: boolean;
}

// Every build puts this module in the package's dist/.
const CLI_FOLDER = fileURLToPath(new URL("..", import.meta.url));

export async function init(mesh: Mesh, flags: InitFlags): Promise<void> {
  const { client, scope, allowTools, claudeMd = false } = flags;
  const options = { cwd: process.cwd(), client, scope, allowTools, instructions: claudeMd };
  const plan = await planAttach(mesh, options);
  if (!flags.json) print(renderChanges(plan.changes, mesh.homeDir));
  const applied = !flags.dryRun && (flags.yes || (await confirm("Go ahead?")));
  if (applied) await attach(mesh, CLI_FOLDER, options);
  if (flags.json) printJson({ ...plan, applied });
}
