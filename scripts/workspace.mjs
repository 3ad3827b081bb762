// Installs and builds the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chooseSqlite, NEEDS_SQLITE_BUILD } from "./choose-sqlite.mjs";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const STAMP = path.join(ROOT, "node_modules/.installed");

/** Installs dependencies unless they are current. Scope "product" leaves out the test clients. */
export function install(/** @type {"product" | "all"} */ scope) {
  const lock = createHash("sha256").update(read("pnpm-lock.yaml")).digest("hex");
  const stamp = (/** @type {string} */ name) => `${name} ${process.versions.modules} ${lock}`;
  const installed = existsSync(STAMP) ? readFileSync(STAMP, "utf8") : "";
  if (installed === stamp("all") || installed === stamp(scope)) return;

  const { packageManager } = JSON.parse(read("package.json"));
  const filter = scope === "product" ? ["--filter=!contextmesh-e2e"] : [];
  const scripts = NEEDS_SQLITE_BUILD ? [] : ["--ignore-scripts"];
  run("npx", ["-y", packageManager, "install", "--frozen-lockfile", ...filter, ...scripts]);
  chooseSqlite(ROOT);
  // The last install was for another Node, so it built nothing for this one.
  if (NEEDS_SQLITE_BUILD && installed && installed.split(" ")[1] !== process.versions.modules) {
    run("pnpm", ["--recursive", "rebuild", "better-sqlite3"]);
  }
  writeFileSync(STAMP, stamp(scope));
}

/** Runs a workspace tool, keeping stdout free for the product, and exits if it fails. */
export function run(/** @type {string} */ command, /** @type {string[]} */ args) {
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    env: toolEnvironment(),
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}

function toolEnvironment() {
  // With local headers, better-sqlite3 compiles where its prebuilt binary cannot be downloaded.
  // They take the place of a configured `nodedir`, which may be that of another Node.
  const prefix = path.resolve(process.execPath, "../..");
  const hasHeaders = existsSync(path.join(prefix, "include/node/node.h"));
  return {
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    ...process.env,
    ...(hasHeaders && { npm_config_nodedir: prefix }),
    PATH: [path.join(ROOT, "node_modules/.bin"), process.env.PATH].join(path.delimiter),
  };
}

function read(/** @type {string} */ file) {
  return readFileSync(path.join(ROOT, file), "utf8");
}
