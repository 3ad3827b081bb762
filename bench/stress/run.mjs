// node bench/stress/run.mjs [--kills 200] [--sessions 20] [--seed 1] [--no-mounts]
// Abuses the memory store, and exits 1 at the first thing that is lost, doubled or damaged.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { corrupt } from "./corrupt.mjs";
import { crowd } from "./crowd.mjs";
import { killCapture, killForget, killMigration } from "./kills.mjs";
import { randomFrom, withWorkspace } from "./workspace.mjs";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "200" },
    sessions: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    "no-mounts": { type: "boolean" },
  },
});
const random = randomFrom(Number(values.seed));
const third = Math.floor(values.kills / 3);

await withWorkspace(async (workspace) => {
  console.log(await killCapture(workspace, values.kills - 2 * third, random));
  console.log(await killForget(workspace, third, random));
  console.log(await killMigration(workspace, third, random));
  console.log(await crowd(workspace, Number(values.sessions)));
  console.log(await corrupt(workspace, random));
});

if (!values["no-mounts"]) {
  // In a mount namespace of its own, which needs Linux.
  const script = fileURLToPath(new URL("bad-disks.mjs", import.meta.url));
  const namespace = process.getuid() === 0 ? "-m" : "-rm";
  const { status } = spawnSync("unshare", [namespace, process.execPath, script], {
    stdio: "inherit",
  });
  process.exitCode = status ?? 1;
}
