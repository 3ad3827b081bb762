import type { Mesh } from "@contextmesh/engine";
import { detach, planDetach } from "@contextmesh/engine/attach";
import { confirm } from "../interact.js";
import { print, printJson } from "../terminal.js";
import { renderChanges } from "./render-changes.js";

interface UninstallFlags {
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export async function uninstall(mesh: Mesh, flags: UninstallFlags): Promise<void> {
  const changes = await planDetach(mesh, process.cwd());
  if (!flags.json) print(renderChanges(changes, mesh.homeDir));
  const applied = !flags.dryRun && (flags.yes || (await confirm("Go ahead?")));
  if (applied) await detach(mesh, process.cwd());
  if (flags.json) printJson({ changes, applied });
}
