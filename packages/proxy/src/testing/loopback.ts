import { once } from "node:events";
import http from "node:http";
import { onTestFinished, vi } from "vitest";
import { startProxy } from "../index.js";

export const sse = (...events) =>
  events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");

export const START = {
  type: "message_start",
  message: {
    id: "msg_1",
    model: "served",
    usage: { input_tokens: 9, cache_read_input_tokens: 500, output_tokens: 1 },
  },
};
export const MESSAGE_STREAM = sse(
  START,
  { type: "content_block_delta", delta: { text: '€ "usage" 😀' } },
  { type: "message_delta", usage: { input_tokens: null, output_tokens: 140 } },
  { type: "message_stop" },
);

/** Listens on loopback until the test ends, and resolves to the port. */
export async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return server.address().port;
}

/** A proxy in front of an upstream on loopback that answers with `handle`. */
export async function proxyFor(handle, { basePath = "", ...options } = {}) {
  const received = [];
  const upstream = http.createServer(async (request, response) => {
    received.push({ request, body: Buffer.concat(await request.toArray()) });
    handle(response, request);
  });
  const upstreamPort = await listen(upstream);
  const [calls, faults] = [[], []];
  const proxy = await startProxy({
    port: 0,
    upstream: `http://127.0.0.1:${upstreamPort}${basePath}`,
    onCall: (call) => calls.push(call),
    onFault: (fault) => faults.push(fault),
    ...options,
  });
  onTestFinished(() => proxy.close());

  const open = async ({ body = '{"model":"asked"}', ...rest } = {}) => {
    const target = { host: "127.0.0.1", port: proxy.port, method: "POST", path: "/v1/messages" };
    const [response] = await once(http.request({ ...target, ...rest }).end(body), "response");
    return response;
  };
  const send = async (request?) => {
    const response = await open(request);
    return Object.assign(response, { body: Buffer.concat(await response.toArray()) });
  };
  const call = (index = 0) => vi.waitUntil(() => calls[index], { timeout: 30_000, interval: 5 });
  return { proxy, upstream, upstreamPort, received, calls, faults, open, send, call };
}
