import type { IncomingMessage, ServerResponse } from "node:http";

export interface Refusal {
  readonly status: number;
  readonly type: "api_error" | "invalid_request_error" | "permission_error";
  readonly message: string;
}

export const LOOPBACK_HOST = /^(?:localhost\.?|127\.0\.0\.1|\[::1\])(?::\d+)?$/i;

/** Why a request must not be forwarded, if there is a reason. */
export function refusalOf({ headers, url = "" }: IncomingMessage): Refusal | undefined {
  const { host = "", origin = `http://${host}`, upgrade = "" } = headers;
  const fromPage = origin !== `http://${host}` || /-site$/.test(String(headers["sec-fetch-site"]));
  if (fromPage || !LOOPBACK_HOST.test(host)) {
    const message = "only programs on this machine may call it, at localhost, and no web page";
    return { status: 403, type: "permission_error", message };
  }
  if (!url.startsWith("/")) {
    const message = "use it as the API's base URL, not as HTTP_PROXY";
    return { status: 400, type: "invalid_request_error", message };
  }
  // Codex takes a 426 as the sign to use HTTP, whose usage can be read.
  if (/websocket/i.test(upgrade)) {
    return { status: 426, type: "invalid_request_error", message: "use HTTP, not WebSocket" };
  }
  return undefined;
}

/** Answers in the error shape of the API that was called, so that the client shows the message. */
export function replyWithError(
  request: IncomingMessage,
  response: ServerResponse,
  { status, type, message }: Refusal,
): void {
  const error = { type, message: `ContextMesh proxy: ${message}.` };
  const body = /\/(?:responses|chat\/completions)\b/.test(request.url ?? "")
    ? { error: { ...error, param: null, code: null } }
    : { type: "error", error };
  request.resume();
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
