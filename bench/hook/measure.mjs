// The installed prompt hook's wall time beside `node -e 0`, and the daemon's memory.
//   node bench/hook/measure.mjs RECALL_SET WORK_DIR MEMORIES [lexical|hybrid]...
// WORK_DIR becomes a throwaway home. It is kept, so that a repeat need not embed again.
import { execFileSync, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../packages/cli/dist/cli.js", import.meta.url));
const PROMPTS = 101;
const COLD_PROMPTS = 11;
/** Texts repeat after this many, which spares an hour of embedding. Each copy is still searched. */
const DISTINCT_TEXTS = 10_000;

const [set, workDir, size, ...modes] = process.argv.slice(2);
if (!size) throw new Error("Usage: measure.mjs RECALL_SET WORK_DIR MEMORIES [lexical|hybrid]...");
const home = path.resolve(workDir);
const cwd = path.join(home, "shop");
const baseEnv = { HOME: home, PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin` };
const downloadEnv = Object.fromEntries(
  Object.entries(process.env).filter(([name]) =>
    /^(HF_|NODE_EXTRA_CA_CERTS$|(https?|no)_proxy$)/i.test(name),
  ),
);

const related = rowsOf("prompts.jsonl").filter(({ kind }) => kind === "related");
const prompts = Array.from(
  { length: PROMPTS },
  (_, index) => related[Math.floor((index * related.length) / PROMPTS)].prompt,
);
if (!existsSync(cwd)) fillStore(Number(size));
contextmesh(["init", "--yes", "--no-embeddings", "--client", "claude"]);
const settings = JSON.parse(readFileSync(path.join(home, ".claude/settings.json"), "utf8"));
const { command } = settings.hooks.UserPromptSubmit[0].hooks[0];

const rows = [];
try {
  for (const mode of modes.length > 0 ? modes : ["lexical", "hybrid"]) rows.push(...measure(mode));
} finally {
  contextmesh(["stop"]);
}
console.table(rows);

function measure(mode) {
  const env = mode === "lexical" ? { CONTEXTMESH_NO_EMBEDDINGS: "1" } : {};
  if (mode === "hybrid") contextmesh(["embeddings", "install"], downloadEnv);
  contextmesh(["stop"]);
  contextmesh(["start"], env);
  const used = JSON.parse(contextmesh(["recall", prompts[0], "--json"], env)).mode;
  if (used !== mode) throw new Error(`Recall ran in ${used} mode, not ${mode}.`);

  const warm = summarise(prompts.map((prompt) => timeHook(prompt, env)));
  const daemonMiB = Math.round(
    JSON.parse(contextmesh(["start", "--json"], env)).memoryBytes / 2 ** 20,
  );
  if (mode === "hybrid") return [{ mode, daemon: "up", ...warm, daemonMiB }];
  const cold = prompts.slice(0, COLD_PROMPTS).map((prompt) => {
    contextmesh(["stop"]);
    return timeHook(prompt, env);
  });
  return [
    { mode, daemon: "up", ...warm, daemonMiB },
    { mode, daemon: "down", ...summarise(cold) },
  ];
}

function timeHook(prompt, extraEnv) {
  const id = randomUUID();
  const transcript_path = path.join(home, `${id}.jsonl`);
  const input = JSON.stringify({
    hook_event_name: "UserPromptSubmit",
    session_id: id,
    transcript_path,
    cwd,
    prompt,
  });
  const options = { cwd, env: { ...baseEnv, ...extraEnv }, encoding: "utf8" };
  const start = performance.now();
  spawnSync(process.execPath, ["-e", "0"], options);
  const middle = performance.now();
  const { stdout } = spawnSync("sh", ["-c", command], { ...options, input });
  const hookMs = performance.now() - middle;
  return { hookMs, ratio: hookMs / (middle - start), noted: stdout.includes("additionalContext") };
}

function summarise(runs) {
  const quantile = (key, share) =>
    runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length * share)];
  return {
    timesNode: Number(quantile("ratio", 0.5).toFixed(2)),
    medianMs: Math.round(quantile("hookMs", 0.5)),
    p95Ms: Math.round(quantile("hookMs", 0.95)),
    notes: `${runs.filter(({ noted }) => noted).length}/${runs.length}`,
  };
}

/** The set's own memories, and then as many recombinations of their titles and texts as it takes. */
function fillStore(count) {
  mkdirSync(cwd, { recursive: true });
  execFileSync("git", ["init", "-q"], { cwd, env: baseEnv });
  const seeds = rowsOf("memories.jsonl");
  const lines = Array.from({ length: count }, (_, index) => {
    const variant = index % DISTINCT_TEXTS;
    const seed = seeds[variant % seeds.length];
    const lap = Math.floor(variant / seeds.length);
    const { text } = seeds[(variant + lap * 37) % seeds.length];
    const title = lap === 0 ? seed.title : `${seed.title} (part ${lap})`;
    return JSON.stringify({ ...seed, id: `m${index}`, title, text });
  });
  writeFileSync(path.join(home, "memories.jsonl"), lines.join("\n"));
  contextmesh(["memory", "import", "../memories.jsonl"]);
}

function rowsOf(name) {
  const files = readdirSync(set).map((project) => path.join(set, project, name));
  const lines = files
    .filter((file) => existsSync(file))
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"));
  return lines.map((line) => JSON.parse(line));
}

function contextmesh(args, env = {}) {
  return execFileSync(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...baseEnv, ...env },
    encoding: "utf8",
  });
}
