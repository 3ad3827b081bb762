import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { newMesh } from "../testing/new-mesh.js";
import { POSIX_LAUNCHER, WINDOWS_LAUNCHER } from "./launcher.js";

const ECHO = (name) =>
  `console.log(JSON.stringify(["${name}", ...process.argv.slice(2), process.env.CONTEXTMESH_DATA_DIR]))`;

function install(launcher, { homeDir }, dataName, nodes = [process.execPath]) {
  const dataDir = path.join(homeDir, dataName);
  const folder = path.join(dataDir, "runtime/1");
  const write = (file, text) => {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  };
  write(path.join(folder, "dist/hook.cjs"), ECHO("hook"));
  write(path.join(folder, "dist/cli.js"), ECHO("cli"));
  write(path.join(dataDir, "bin", launcher.name), launcher.script({ folder, nodes }, dataDir));

  const run = (command, args, env) =>
    spawnSync(command, args, {
      env: { HOME: homeDir, PATH: path.dirname(process.execPath), ...env },
      encoding: "utf8",
    });
  const server = launcher.server({ dataDir, homeDir });
  return {
    dataDir,
    folder,
    write,
    serve: () => run(server.command, server.args),
    hook: ({ home = homeDir, shell = "/bin/sh", env = {} } = {}) =>
      run(shell, ["-c", launcher.hookCommand({ dataDir, homeDir: home }, "codex")], env),
  };
}

// The Windows forms are run here under sh, as Git Bash would run them.
describe.each([
  ["POSIX", POSIX_LAUNCHER],
  ["Windows", WINDOWS_LAUNCHER],
])("the %s launcher", (_, launcher) => {
  it("starts the hook and the server, and tells them the data folder", () => {
    const { dataDir, hook, serve } = install(launcher, newMesh(), "Application Support/Zoë's");
    expect(JSON.parse(hook().stdout)).toEqual(["hook", "codex", dataDir]);
    expect(JSON.parse(serve().stdout)).toEqual(["cli", "mcp", dataDir]);
  });

  it("lets a session choose another data folder", () => {
    const { hook } = install(launcher, newMesh(), "data");
    expect(JSON.parse(hook({ env: { CONTEXTMESH_DATA_DIR: "/other" } }).stdout)[2]).toBe("/other");
  });

  it("falls back on the Node on PATH", () => {
    expect(install(launcher, newMesh(), "data", ["/gone/node"]).hook().stdout).toContain("codex");
  });

  it.each([
    ["crashes", ({ write, folder }) => write(`${folder}/dist/hook.cjs`, "process.exit(2)")],
    ["has lost its runtime", ({ folder }) => rmSync(folder, { recursive: true })],
    ["is gone", ({ dataDir }) => rmSync(dataDir, { recursive: true })],
  ])("exits 0 in silence when it %s", (_, damage) => {
    const installed = install(launcher, newMesh(), "data");
    damage(installed);
    expect(installed.hook()).toMatchObject({ status: 0, stdout: "", stderr: "" });
  });
});

describe("the hook command", () => {
  it("is the same on every machine for the default data folder", () => {
    const folders = { homeDir: "/Users/zoë", dataDir: "/Users/zoë/.contextmesh" };
    expect(POSIX_LAUNCHER.hookCommand(folders, "claude")).toBe(
      '/bin/sh "$HOME/.contextmesh/bin/contextmesh" hook claude 2>/dev/null || true',
    );
  });

  it("keeps any folder name as text", () => {
    const mesh = newMesh();
    const unit = fc.constantFrom(
      " ",
      "'",
      '"',
      "$HOME",
      "`id`",
      "$(id)",
      "!",
      "*",
      "\n",
      "é",
      "#",
      "$&",
    );
    fc.assert(
      fc.property(fc.string({ unit, minLength: 3 }), fc.boolean(), (name, isInHome) => {
        const { dataDir, hook } = install(POSIX_LAUNCHER, mesh, name);
        const { stdout } = hook({ home: isInHome ? mesh.homeDir : "/elsewhere" });
        expect(JSON.parse(stdout)).toEqual(["hook", "codex", dataDir]);
      }),
      { seed: 3, numRuns: Number(process.env.FUZZ_RUNS ?? 8) },
    );
  });

  it("uses forward slashes on Windows, and refuses a path that a shell would expand", () => {
    const command = (dataDir) => WINDOWS_LAUNCHER.hookCommand({ dataDir, homeDir: "" }, "claude");
    expect(command("C:\\Users\\Zoë K\\.contextmesh")).toContain(
      '"C:/Users/Zoë K/.contextmesh/bin/contextmesh.cjs" hook claude',
    );
    expect(() => command("C:\\%TEMP%")).toThrow(/Set CONTEXTMESH_DATA_DIR/);
  });
});
