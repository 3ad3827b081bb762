// One lockfile cannot name a better-sqlite3 that suits every Node. Version 13 segfaults on Node 20,
// and version 12 aborts when compiled with Node 24.21's headers. So the workspace installs both.
import { existsSync, readdirSync, realpathSync, symlinkSync, unlinkSync } from "node:fs";
import path from "node:path";

/** Version 13 carries its binaries, and version 12 downloads or compiles one. */
export const NEEDS_SQLITE_BUILD = Number.parseInt(process.versions.node, 10) < 22;

/** Points each package of the workspace at the version that npm would choose for this Node. */
export function chooseSqlite(/** @type {string} */ root) {
  const name = NEEDS_SQLITE_BUILD ? "better-sqlite3" : "better-sqlite3-13";
  const chosen = realpathSync(path.join(root, "scripts/node_modules", name));
  const folders = readdirSync(path.join(root, "packages")).map((each) => `packages/${each}`);
  for (const folder of [".", ...folders]) {
    const link = path.join(root, folder, "node_modules/better-sqlite3");
    if (!existsSync(link) || realpathSync(link) === chosen) continue;
    unlinkSync(link);
    symlinkSync(path.relative(path.dirname(link), chosen), link, "junction");
  }
}
