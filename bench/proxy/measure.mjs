// The delay that `contextmesh proxy` adds to a call, and its memory under 200 streams.
// Usage, after a build: node bench/proxy/measure.mjs
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import http from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../../packages/cli/dist/cli.js", import.meta.url));
const UPSTREAM = fileURLToPath(new URL("upstream.mjs", import.meta.url));
const BARE_PROXY = fileURLToPath(new URL("bare-proxy.mjs", import.meta.url));
const [WARM_UP, ROUNDS, STREAMS, STREAM_SECONDS] = [50, 300, 200, 30];
/** A client waits on a tool or a person between calls, which is when the last call is recorded. */
const THINK_MS = 20;

const env = { HOME: mkdtempSync(path.join(tmpdir(), "contextmesh-bench-")) };
const agent = new http.Agent({ keepAlive: true });
let proxiedCalls = 0;

const upstream = await start(UPSTREAM);
const bare = await start(BARE_PROXY, upstream.url);
const proxy = await start(CLI, "proxy", "--port", "0", "--upstream", upstream.url);
try {
  for (const kilobytes of [50, 500]) await measureDelay(kilobytes);
  await measureMemory();
} finally {
  for (const { child } of [proxy, bare, upstream]) await (child.kill() && once(child, "exit"));
  agent.destroy();
}
const stats = JSON.parse(
  execFileSync(process.execPath, [CLI, "stats", "--proxy", "--json"], { env }),
);
console.log(`Recorded ${stats.total.calls} of ${proxiedCalls} calls.`);
rmSync(env.HOME, { recursive: true });

async function measureDelay(kilobytes) {
  const body = requestOf(kilobytes);
  const times = new Map([upstream, bare, proxy].map((server) => [server, []]));
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const [server, taken] of times) {
      taken.push(await call(server, body));
      await sleep(THINK_MS);
    }
  }
  for (const share of [0.5, 0.95]) {
    const [directMs, ...throughMs] = [...times.values()].map((taken) =>
      quantile(taken.slice(WARM_UP), share),
    );
    const [bareAdds, proxyAdds] = throughMs.map((ms) => (ms - directMs).toFixed(2));
    console.log(
      `${kilobytes} KB request, p${share * 100}: direct ${directMs.toFixed(2)} ms; contextmesh adds ${proxyAdds} ms, a bare proxy ${bareAdds} ms`,
    );
  }
}

async function measureMemory() {
  const body = requestOf(50);
  const query = `?ms=${STREAM_SECONDS * 1000}`;
  const streams = Promise.all(Array.from({ length: STREAMS }, () => call(proxy, body, query)));
  const megabytes = [];
  for (let seconds = 0; seconds < STREAM_SECONDS; seconds += 5) {
    await sleep(4900);
    megabytes.push(Math.round(execFileSync("ps", ["-o", "rss=", "-p", proxy.child.pid]) / 1024));
  }
  await streams;
  console.log(`${STREAMS} streams, resident MiB every 5 s: ${megabytes.join(", ")}`);
}

/** Resolves to the milliseconds from sending the request to the response's last byte. */
async function call(server, body, query = "") {
  if (server === proxy) proxiedCalls++;
  const options = { method: "POST", agent, headers: { "x-claude-code-session-id": "bench" } };
  const started = performance.now();
  const request = http.request(`${server.url}/v1/messages${query}`, options).end(body);
  const [response] = await once(request, "response");
  await once(response.resume(), "end");
  if (response.statusCode !== 200) throw new Error(`Got status ${response.statusCode}.`);
  return performance.now() - started;
}

function requestOf(kilobytes) {
  const messages = Array.from({ length: kilobytes / 2 }, (_, index) => ({
    role: "user",
    content: `${index} ${"some source code\n".repeat(110)}`,
  }));
  return Buffer.from(JSON.stringify({ model: "claude-opus-5-6", stream: true, messages }));
}

async function start(...args) {
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const [, port] = /http:\/\/[\w.]+:(\d+)/.exec(await once(child.stdout, "data"));
  return { child, url: `http://127.0.0.1:${port}` };
}

function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
}
