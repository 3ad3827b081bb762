// Run by run.mjs in a mount namespace of its own: a full disk, and then a read-only one.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { wordOf } from "./sessions.mjs";
import { soundMemories, withWorkspace } from "./workspace.mjs";

const DIST = fileURLToPath(new URL("../../packages/cli/dist", import.meta.url));

await withWorkspace(async ({ homeDir, env, cwd, withMesh }) => {
  const dataDir = `${homeDir}/.contextmesh`;
  const node = (args, input) =>
    spawnSync(process.execPath, args, { cwd, env, input, encoding: "utf8" });
  const cli = (...args) => node([`${DIST}/cli.js`, ...args]);
  const titles = async () => (await withMesh(dataDir, soundMemories)).map(({ title }) => title);

  function assertRefused(args, cause) {
    const { status, stderr } = cli(...args);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  function assertHookIsHarmless() {
    const payload = { hook_event_name: "UserPromptSubmit", session_id: "s", cwd, prompt: "UTC?" };
    assert.equal(node([`${DIST}/hook.cjs`, "claude"], JSON.stringify(payload)).status, 0);
    cli("stop");
  }

  fs.mkdirSync(dataDir);
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=2m,mode=0700", "tmpfs", dataDir]);
  try {
    assert.equal(cli("remember", "Use UTC.").status, 0);
    const records = Array.from({ length: 5000 }, (_, index) => ({
      title: wordOf(index).repeat(30),
    }));
    fs.writeFileSync(
      `${homeDir}/big.jsonl`,
      records.map((each) => JSON.stringify(each)).join("\n"),
    );
    assertRefused(["memory", "import", `${homeDir}/big.jsonl`], /disk is full/);
    assert.throws(() => fs.writeFileSync(`${dataDir}/filler`, Buffer.alloc(4e6)), /ENOSPC/);
    assertRefused(["remember", "Lost."], /disk is full/);
    assertHookIsHarmless();
    fs.rmSync(`${dataDir}/filler`);
    assert.equal(cli("remember", "Prices are in cents.").status, 0);
    assert.deepEqual(await titles(), ["Use UTC.", "Prices are in cents."]);
    console.log("full disk: writes were refused by cause, the hook exited 0, and nothing was lost");

    execFileSync("mount", ["-o", "remount,bind,ro", dataDir]);
    assertRefused(["remember", "Lost."], /cannot be opened for writing/);
    assertHookIsHarmless();
    execFileSync("mount", ["-o", "remount,bind,rw", dataDir]);
    assert.equal((await titles()).length, 2);
    console.log("read-only folder: the same");
  } finally {
    execFileSync("umount", ["--lazy", dataDir]);
  }
});
