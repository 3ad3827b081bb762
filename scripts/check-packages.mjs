// `npm run check:packages [-- FOLDER...]`: tries each built package as a stranger would get it.
// It is packed, linted, installed with only the tarballs it depends on, and its README example run.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { NEEDS_SQLITE_BUILD } from "./choose-sqlite.mjs";
import { publishedPackages } from "./packages.mjs";
import { ROOT } from "./workspace.mjs";

const packages = publishedPackages();
const named = process.argv.slice(2);
const chosen = packages.filter(
  ({ folder }) => !named.length || named.includes(path.basename(folder)),
);
if (chosen.length < named.length) throw new Error("Name folders under packages/, such as billing.");

const scratch = mkdtempSync(path.join(tmpdir(), "contextmesh-packages-"));
try {
  tool("pnpm", ["--filter", "./packages/*", "pack", "--pack-destination", scratch]);
  for (const each of chosen) {
    try {
      check(each.manifest);
      console.log(`ok   ${each.manifest.name}`);
    } catch (error) {
      console.log(`FAIL ${each.manifest.name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function check(manifest) {
  const tarball = tarballOf(manifest);
  tool("publint", ["run", "--strict", tarball]);
  if (manifest.exports) tool("attw", [tarball, "--profile", "esm-only"]);

  const project = install(manifest);
  const node = (...args) => run(process.execPath, args, { cwd: project, env: { HOME: project } });
  const installed = path.join(project, "node_modules", manifest.name);
  if (manifest.bin) return node(path.join(installed, manifest.bin.contextmesh), "demo");

  for (const subpath of Object.keys(manifest.exports).filter((key) => !key.endsWith(".json"))) {
    node("--input-type=module", "-e", `import "${path.posix.join(manifest.name, subpath)}"`);
  }
  writeFileSync(path.join(project, "example.js"), exampleIn(path.join(installed, "README.md")));
  node("example.js");
}

function install(manifest) {
  const project = mkdtempSync(path.join(scratch, "project-"));
  writeFileSync(path.join(project, "package.json"), '{ "type": "module" }\n');
  const tarballs = [...new Set(withSiblings(manifest).map(tarballOf))];
  run("npm", ["install", "--ignore-scripts", "--prefer-offline", "--no-audit", ...tarballs], {
    cwd: project,
  });
  lendSqliteBuild(project);
  return project;
}

/** Compiling better-sqlite3 12 for each package would take minutes, so the workspace's is reused. */
function lendSqliteBuild(project) {
  const built = path.join(ROOT, "packages/memory/node_modules/better-sqlite3");
  const target = path.join(project, "node_modules/better-sqlite3");
  if (!NEEDS_SQLITE_BUILD || versionIn(target) !== versionIn(built)) return;
  const addon = "build/Release/better_sqlite3.node";
  mkdirSync(path.dirname(path.join(target, addon)), { recursive: true });
  cpSync(path.join(built, addon), path.join(target, addon));
}

function versionIn(folder) {
  try {
    return JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8")).version;
  } catch {
    return undefined;
  }
}

function withSiblings(manifest) {
  const siblings = packages.filter((other) => manifest.dependencies?.[other.manifest.name]);
  return [manifest, ...siblings.flatMap((sibling) => withSiblings(sibling.manifest))];
}

function tarballOf({ name, version }) {
  return path.join(scratch, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

function exampleIn(readme) {
  const examples = [...readFileSync(readme, "utf8").matchAll(/^```js\n([\s\S]*?)^```/gm)];
  if (examples.length !== 1) throw new Error(`its README has ${examples.length} examples, not one`);
  return examples[0][1];
}

function tool(name, args) {
  run(path.join(ROOT, "node_modules/.bin", name), args, { cwd: ROOT });
}

function run(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    ...options,
    encoding: "utf8",
  });
  if (status === 0) return;
  throw new Error(`${path.basename(command)} ${args[0]} failed\n${error ?? stdout + stderr}`);
}
