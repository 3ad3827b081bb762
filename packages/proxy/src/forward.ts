import type { ClientRequest, IncomingMessage, ServerResponse } from "node:http";
import { replyWithError } from "./refuse.js";
import type { Tap } from "./tap.js";
import type { Upstream } from "./upstream.js";

/** Headers that describe one connection rather than the message (RFC 9110, section 7.6.1). */
const HOP_BY_HOP = ["connection", "keep-alive", "proxy-connection", "te", "upgrade"];
const REQUEST_ONLY = ["host", "expect", "proxy-authorization"];

/** Passes one exchange through, each chunk as it comes. The tap sees a chunk after it has gone. */
export function forward(
  request: IncomingMessage,
  response: ServerResponse,
  upstream: Upstream,
  tap: Tap | undefined,
): void {
  const fail = (error: unknown): void => {
    if (response.headersSent || response.destroyed) return;
    const reason = (error as NodeJS.ErrnoException).code ?? "no answer";
    const message = `cannot reach ${upstream.url.origin} (${reason}). Check the upstream and your network`;
    replyWithError(request, response, { status: 502, type: "api_error", message });
  };
  let outgoing: ClientRequest | undefined;
  let answer: IncomingMessage | undefined;
  response.on("close", () => {
    if (!answer?.complete || !request.complete) outgoing?.destroy();
    answer?.resume();
    tap?.end();
  });

  try {
    const { method = "GET", url = "/" } = request;
    outgoing = upstream.request(method, url, endToEnd(request, REQUEST_ONLY));
  } catch (error) {
    fail(error);
    return;
  }
  outgoing.on("error", fail).on("response", (incoming) => {
    answer = incoming;
    try {
      relay(incoming, response);
      tap?.readResponse(incoming);
    } catch {
      // Node's client accepts some status lines that its server refuses to send.
      response.destroy();
    }
  });
  request.pipe(outgoing);
  tap?.readRequest(request);
}

function relay(incoming: IncomingMessage, response: ServerResponse): void {
  const headers = endToEnd(incoming, ["transfer-encoding"]);
  response.sendDate = false;
  // Whatever came with the headers leaves with them, in one write.
  const { socket } = response;
  socket?.cork();
  setImmediate(() => socket?.uncork());
  response.writeHead(incoming.statusCode ?? 502, incoming.statusMessage, headers).flushHeaders();
  // A cut stream must reach the client as a cut, after the bytes that came before it.
  incoming.on("error", () => response.socket?.destroySoon()).pipe(response);
}

function endToEnd({ rawHeaders, headers }: IncomingMessage, also: readonly string[]): string[] {
  const named = headers.connection?.toLowerCase().split(/\s*,\s*/) ?? [];
  const framing = /^(?:content-length|transfer-encoding)$/;
  const dropped = [...HOP_BY_HOP, ...also, ...named.filter((name) => !framing.test(name))];
  const nameAt = (index: number): string => rawHeaders[index - (index % 2)]?.toLowerCase() ?? "";
  return rawHeaders.filter((_, index) => !dropped.includes(nameAt(index)));
}
