import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { wordOf } from "./sessions.mjs";
import { soundMemories } from "./workspace.mjs";

const DIST = fileURLToPath(new URL("../../packages/cli/dist", import.meta.url));
const MEMORIES = 5000;
const PAGE = 4096;
const RANDOM_PAGES = 5;

/** Overwrites a store's first page and a few others, and has `doctor --repair` recover it. */
export async function corrupt({ homeDir, env, cwd, withMesh }, random) {
  const dataDir = `${homeDir}/.contextmesh`;
  const node = (args, input) =>
    spawnSync(process.execPath, args, { cwd, env, input, encoding: "utf8" });
  const cli = (...args) => node([`${DIST}/cli.js`, ...args]);
  const titles = Array.from({ length: MEMORIES }, (_, index) => `Use ${wordOf(index)}.`);
  fs.writeFileSync(
    `${homeDir}/all.jsonl`,
    titles.map((title) => JSON.stringify({ title })).join("\n"),
  );
  assert.equal(cli("memory", "import", `${homeDir}/all.jsonl`).status, 0);

  const file = `${dataDir}/memory.db`;
  const damaged = fs.readFileSync(file);
  const pages = damaged.length / PAGE;
  for (const page of [
    0,
    ...Array.from({ length: RANDOM_PAGES }, () => Math.floor(random() * pages)),
  ])
    damaged.fill("x", page * PAGE, (page + 1) * PAGE);
  fs.writeFileSync(file, damaged);

  const payload = { hook_event_name: "UserPromptSubmit", session_id: "s", cwd, prompt: "UTC?" };
  assert.equal(node([`${DIST}/hook.cjs`, "claude"], JSON.stringify(payload)).status, 0);
  const { status, stdout } = cli("doctor");
  assert.equal(status, 1);
  assert.match(stdout, /doctor --repair/);
  cli("doctor", "--repair");
  cli("stop");

  const original = fs.readdirSync(dataDir).find((name) => /damaged-\d+$/.test(name));
  assert.ok(fs.readFileSync(`${dataDir}/${original}`).equals(damaged));
  const saved = await withMesh(dataDir, soundMemories);
  const known = new Set(titles);
  assert.ok(saved.every(({ title }) => known.has(title)));
  return `corrupt store: ${RANDOM_PAGES + 1} of ${pages} pages overwritten, the first among them; ${saved.length} of ${MEMORIES} memories recovered, and the original kept`;
}
