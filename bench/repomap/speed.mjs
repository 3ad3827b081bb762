// `index` and `map` beside CodeGraph 1.6.1 and Aider's repo map, on Django 4.0. Linux only.
//
//   node bench/repomap/speed.mjs SET_DIR SOURCES_DIR CODEGRAPH_BIN PYTHON_WITH_AIDER
//
// Each tool gets its own copy of the tree, a throwaway home and no telemetry.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fetchDjango } from "./sources.mjs";

const QUERY = "URLField throws ValueError instead of ValidationError on clean";
const WARM_RUNS = 3;
const RUSAGE = `import os, subprocess, sys
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, used = os.wait4(child.pid, 0)
print(used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
sys.exit(status != 0)`;

const [setDir, sourcesDir, codegraph, python] = process.argv
  .slice(2)
  .map((each) => path.resolve(each));
if (!python)
  throw new Error("Usage: speed.mjs SET_DIR SOURCES_DIR CODEGRAPH_BIN PYTHON_WITH_AIDER");
const django = fetchDjango(setDir, sourcesDir);
const beside = (file) => fileURLToPath(new URL(file, import.meta.url));
const cli = [process.execPath, beside("../../packages/cli/dist/cli.js")];
const aider = [python, beside("aider-map.py"), QUERY];
const tools = {
  ContextMesh: { cold: [...cli, "index"], warm: [...cli, "map", QUERY] },
  CodeGraph: { cold: [codegraph, "init", "."], warm: [codegraph, "explore", QUERY] },
  Aider: { cold: aider, warm: aider },
};

const home = fs.mkdtempSync(path.join(tmpdir(), "repomap-speed-"));
const env = {
  HOME: home,
  PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin`,
  DO_NOT_TRACK: "1",
  CODEGRAPH_TELEMETRY: "0",
  CODEGRAPH_NO_DAEMON: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
};
try {
  const costs = Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, costOf(name, tool)]),
  );
  const row = ({ cold, warm, mib }) => ({
    "cold CPU s": cold.toFixed(1),
    "cold ratio": (cold / costs.CodeGraph.cold).toFixed(2),
    "warm CPU s": warm.toFixed(2),
    "warm ratio": (warm / costs.CodeGraph.warm).toFixed(2),
    "peak MiB": mib.toFixed(0),
  });
  console.table(Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, row(cost)])));
} finally {
  fs.rmSync(home, { recursive: true, force: true });
}

function costOf(name, { cold, warm }) {
  const cwd = path.join(home, name);
  fs.cpSync(django, cwd, { recursive: true });
  execFileSync("git", ["init", "-q"], { cwd, env });
  execFileSync("git", ["add", "."], { cwd, env });
  const measure = (argv) =>
    execFileSync("python3", ["-c", RUSAGE, ...argv], { cwd, env, encoding: "utf8", stdio: "pipe" })
      .split(" ")
      .map(Number);
  const [cpu, mib] = measure(cold);
  const runs = Array.from({ length: WARM_RUNS }, () => measure(warm)[0]).sort((a, b) => a - b);
  return { cold: cpu, mib, warm: runs[WARM_RUNS >> 1] };
}
