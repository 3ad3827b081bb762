export type ProxyErrorCode = "BAD_UPSTREAM" | "BAD_HTTPS_PROXY" | "PORT_UNAVAILABLE";

export function proxyError(code: ProxyErrorCode, message: string, cause?: unknown): Error {
  return Object.assign(new Error(message, { cause }), { code });
}
