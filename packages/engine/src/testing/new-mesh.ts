import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { openMesh } from "../mesh.js";

/** A mesh in a throwaway home, closed and removed when the test ends. */
export function newMesh({ env = {} as Record<string, string>, now = () => new Date() } = {}) {
  const homeDir = realpathSync(mkdtempSync(path.join(tmpdir(), "cm-")));
  const mesh = openMesh({ env: { HOME: homeDir, PATH: "/usr/bin:/bin", ...env }, homeDir, now });
  onTestFinished(async () => {
    await mesh.close();
    rmSync(homeDir, { recursive: true, force: true, maxRetries: 5 });
  });
  return mesh;
}
