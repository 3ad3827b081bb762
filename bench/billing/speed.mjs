// `stats` beside ccusage on generated history, and `statusline` beside `node -e 0`.
//   node bench/billing/speed.mjs WORK_DIR [--megabytes 1000] [--rounds 5] [--no-peer]
// WORK_DIR keeps the history and ccusage between runs. Needs python3, which reads resource usage.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { availableParallelism, cpus, loadavg } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const PEER = "ccusage@20.0.24";
const CLI = fileURLToPath(new URL("../../packages/cli/dist/cli.js", import.meta.url));
const GENERATOR = fileURLToPath(new URL("make-history.mjs", import.meta.url));
const RESOURCE_USAGE = `
import json, os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
mib = used.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
print(json.dumps(dict(status=status, wall=time.perf_counter() - start, cpu=used.ru_utime + used.ru_stime, mib=mib)))`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megabytes: { type: "string", default: "1000" },
    rounds: { type: "string", default: "5" },
    "no-peer": { type: "boolean" },
  },
});
assert(positionals[0], "usage: speed.mjs WORK_DIR [--megabytes 1000] [--rounds 5] [--no-peer]");
const workDir = path.resolve(positionals[0]);
const history = generateHistory();
const peer = values["no-peer"] ? undefined : installPeer();
const rounds = Array.from({ length: Number(values.rounds) }, runRound);

console.log(`${values.megabytes} MB; medians of ${rounds.length}; Node ${process.versions.node}`);
console.log(`${availableParallelism()} x ${cpus()[0].model}; load ${loadavg()[0].toFixed(1)}`);
console.table({
  ...(peer && { [PEER]: row("peer", "peer") }),
  "stats, first run": row("first", "peer"),
  "stats, repeat": row("repeat", "peer"),
  "node -e 0": row("node", "node"),
  "statusline, the client's figures": row("live", "node"),
  "statusline, from the ledger": row("logged", "node"),
});

function runRound() {
  const home = mkdtempSync(path.join(workDir, "home-"));
  const env = { HOME: home, PATH: process.env.PATH, CLAUDE_CONFIG_DIR: history };
  const measure = (argv, payload) => {
    const input = JSON.stringify(payload);
    const used = JSON.parse(
      execFileSync("python3", ["-c", RESOURCE_USAGE, ...argv], { env, input }),
    );
    assert.equal(used.status, 0, `${argv.join(" ")} failed`);
    return used;
  };
  const stats = [CLI, "stats", "--by", "day", "--json"];
  const statusline = [process.execPath, CLI, "statusline"];
  try {
    const round = {
      peer: peer && measure([peer, "claude", "daily", "--offline", "--json", "-z", "UTC"]),
      first: measure([process.execPath, ...stats]),
      repeat: measure([process.execPath, ...stats]),
      node: measure([process.execPath, "-e", "0"]),
      live: measure(statusline, { cost: { total_cost_usd: 1 }, prompt_cache: { hit_ratio: 0.9 } }),
      logged: measure(statusline, { transcript_path: largestLog() }),
    };
    const { total } = JSON.parse(execFileSync(process.execPath, stats, { env }));
    const { totals } = JSON.parse(readFileSync(path.join(history, "expected.json"), "utf8"));
    assert.deepEqual({ responses: total.calls, ...total.tokens }, totals);
    return round;
  } finally {
    rmSync(home, { recursive: true });
  }
}

function row(name, baseline) {
  const median = (of) =>
    Number(
      rounds
        .map(of)
        .toSorted((a, b) => a - b)
        [rounds.length >> 1].toFixed(2),
    );
  const ratio = (key) => median((round) => round[name][key] / round[baseline][key]);
  return {
    "CPU s": median((round) => round[name].cpu),
    "peak MiB": Math.round(median((round) => round[name].mib)),
    ...(rounds[0][baseline] && { "CPU ratio": ratio("cpu"), "wall ratio": ratio("wall") }),
  };
}

function generateHistory() {
  const folder = path.join(workDir, `history-${values.megabytes}`);
  if (!existsSync(path.join(folder, "expected.json"))) {
    rmSync(folder, { recursive: true, force: true });
    execFileSync(process.execPath, [GENERATOR, folder, values.megabytes], { stdio: "inherit" });
  }
  return folder;
}

function installPeer() {
  const folder = path.join(workDir, "ccusage");
  const binary = path.join(folder, "node_modules/.bin/ccusage");
  if (!existsSync(binary)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, "package.json"), "{}");
    execFileSync("npm", ["install", "--silent", PEER], { cwd: folder, stdio: "inherit" });
  }
  return binary;
}

function largestLog() {
  const projects = path.join(history, "projects");
  return readdirSync(projects, { recursive: true })
    .map((file) => path.join(projects, file))
    .reduce((largest, file) => (statSync(file).size > statSync(largest).size ? file : largest));
}
