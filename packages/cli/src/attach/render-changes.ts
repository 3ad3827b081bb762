import type { Change } from "@contextmesh/engine/attach";
import { shortPath } from "./short-path.js";

const ACTIONS = { create: "Create", edit: "Edit", delete: "Delete" };

/** Each file with its diff. */
export function renderChanges(changes: readonly Change[], homeDir: string): string {
  return changes
    .map(({ file, action, diff }) => {
      const heading = `${ACTIONS[action]} ${shortPath(file, homeDir)}`;
      if (action === "delete") return `${heading}, which holds nothing else\n`;
      return `${heading}\n${diff.replace(/^/gm, "  ")}\n`;
    })
    .join("\n");
}
