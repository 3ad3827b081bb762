// Do prompt hooks keep their deadline while the daemon indexes ten Djangos, and does its memory stay
// bounded over many repositories? It runs in a throwaway home. Linux only.
//
//   node bench/repomap/daemon.mjs SET_DIR SOURCES_DIR
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { copyDjango } from "./sources.mjs";

const PROMPT = "Why does URLValidator refuse an underscore in a host name?";
const PAUSE_MS = 600;
const QUIET_PROMPTS = 20;
const WORKTREES = 16;

const [setDir, sourcesDir] = process.argv.slice(2);
if (!sourcesDir) throw new Error("Usage: daemon.mjs SET_DIR SOURCES_DIR");
const dist = fileURLToPath(new URL("../../packages/cli/dist/", import.meta.url));
const home = fs.mkdtempSync(path.join(tmpdir(), "repomap-daemon-"));
const env = { HOME: home, PATH: "/usr/bin:/bin", CONTEXTMESH_NO_EMBEDDINGS: "1" };
const run = (cwd, argv, options) =>
  execFileSync(argv[0], argv.slice(1), { cwd, env, encoding: "utf8", stdio: "pipe", ...options });
const cli = (cwd, ...args) => run(cwd, [process.execPath, path.join(dist, "cli.js"), ...args]);
const git = (cwd, ...args) =>
  run(cwd, ["git", "-c", "user.name=dev", "-c", "user.email=dev@example.com", ...args]);
let sessions = 0;

try {
  const large = repository("large", 10);
  cli(large, "remember", "URLValidator must refuse an underscore in a host name, as RFC 1034 says");
  const { pid } = JSON.parse(cli(large, "start", "--json"));
  prompt(large);
  await sleep(PAUSE_MS);
  const indexing = await promptWhile(large, () => packs().length === 0);
  const after = await promptWhile(large, (done) => done < QUIET_PROMPTS);
  console.table({
    indexing: summary(indexing, false),
    "indexing, map on": summary(indexing, true),
    indexed: summary(after, false),
    "indexed, map on": summary(after, true),
  });

  const small = repository("small", 1);
  git(small, "add", ".");
  git(small, "commit", "-qm", "Start");
  const memory = { "ten Djangos": residentMib(pid) };
  for (let count = 1; count <= WORKTREES; count++) {
    const tree = path.join(home, `tree-${count}`);
    git(small, "worktree", "add", "-q", tree);
    const before = newestPackMs();
    prompt(tree);
    while (newestPackMs() === before) await sleep(100);
    if (count % 4 === 0) memory[`then ${count} worktrees of one Django`] = residentMib(pid);
  }
  console.log("The daemon's resident MiB");
  console.table(memory);
} finally {
  cli(home, "stop");
  fs.rmSync(home, { recursive: true, force: true });
}

function repository(name, copies) {
  const root = path.join(home, name);
  copyDjango(setDir, sourcesDir, root, copies);
  git(root, "init", "-q");
  return root;
}

/** Every other prompt also asks for a pushed map, which must not cost it its memory. */
async function promptWhile(cwd, goesOn) {
  const results = [];
  while (goesOn(results.length)) {
    results.push(prompt(cwd, results.length % 2 === 1));
    await sleep(PAUSE_MS);
  }
  return results;
}

function summary(all, withMap) {
  const results = all.filter((each) => each.withMap === withMap);
  const times = results.map(({ ms }) => ms).sort((a, b) => a - b);
  return {
    prompts: results.length,
    "got their memory": results.filter(({ reply }) => reply.includes("RFC 1034")).length,
    "got a map": results.filter(({ reply }) => reply.includes("contextmesh-map")).length,
    "median ms": times[times.length >> 1],
    "slowest ms": times.at(-1),
  };
}

function prompt(cwd, withMap = false) {
  const session = { session_id: `session-${sessions++}`, cwd };
  const input = JSON.stringify({ hook_event_name: "UserPromptSubmit", ...session, prompt: PROMPT });
  const startedAt = performance.now();
  const reply = run(cwd, [process.execPath, path.join(dist, "hook.cjs"), "claude"], {
    input,
    env: { ...env, CONTEXTMESH_REPOMAP: withMap ? "1" : "0" },
  });
  return { reply, withMap, ms: Math.round(performance.now() - startedAt) };
}

function packs() {
  const cache = path.join(home, ".contextmesh/cache/repomap");
  const files = fs.existsSync(cache) ? fs.readdirSync(cache, { recursive: true }) : [];
  return files
    .filter((file) => file.endsWith(".base"))
    .flatMap((file) => fs.statSync(path.join(cache, file), { throwIfNoEntry: false }) ?? []);
}

function newestPackMs() {
  return Math.max(...packs().map(({ mtimeMs }) => mtimeMs));
}

function residentMib(pid) {
  const [, kib] = /VmRSS:\s*(\d+)/.exec(fs.readFileSync(`/proc/${pid}/status`, "utf8"));
  return Math.round(kib / 1024);
}
