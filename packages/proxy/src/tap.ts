import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fromAnthropicUsage, fromOpenAiUsage } from "@contextmesh/billing";
import { type BodyDecoder, decodeBody } from "./decode-body.js";
import { type RequestFacts, readRequest } from "./read-request.js";
import { MAX_BODY_CHARACTERS, readResponse } from "./read-response.js";
import type { ProxyOptions } from "./start-proxy.js";
import { trackChanges } from "./track-changes.js";
import type { Provider, WireCall } from "./wire-call.js";

/** Watches one exchange without holding it up. No method throws. */
export interface Tap {
  readRequest(request: IncomingMessage): void;
  readResponse(response: IncomingMessage): void;
  /** The exchange is over, whether finished or cut. */
  end(): void;
}

type Reading = Omit<WireCall, "changed"> & {
  conversation?: string;
  blocks?: RequestFacts["blocks"];
};

/** A request is read after this long, while the model thinks, and its body is then let go. */
const READ_REQUEST_AFTER_MS = 50;
/** Lets the client have the processor first, to read the end of its response. */
const CONCLUDE_AFTER_MS = 5;

export function createTaps({ onCall, onFault }: Pick<ProxyOptions, "onCall" | "onFault">): {
  /** Undefined for a route that bills nothing. */
  open(request: IncomingMessage): Tap | undefined;
  settled(): Promise<unknown>;
} {
  const changeIn = trackChanges();
  const pending = new Set<Promise<unknown>>();

  async function report(reading: Reading | undefined): Promise<void> {
    if (!reading) return;
    const { conversation, blocks, ...call } = reading;
    const changed = conversation && blocks ? changeIn(conversation, blocks) : undefined;
    await onCall({ ...call, changed });
  }

  return {
    open(request) {
      const provider = providerOf(request);
      if (!provider) return undefined;
      const { tap, reading } = watch(provider, request);
      const reported: Promise<unknown> = reading
        .then(report)
        .catch((error) => onFault?.(error))
        .catch(() => {})
        .finally(() => pending.delete(reported));
      pending.add(reported);
      return tap;
    },
    settled: () => Promise.all(pending),
  };
}

function providerOf({ method, url = "" }: IncomingMessage): Provider | undefined {
  const route = /\/(messages|responses(?:\/compact)?)\/?(?:\?|$)/.exec(url)?.[1];
  if (method !== "POST" || !route) return undefined;
  return route === "messages" ? "anthropic" : "openai";
}

function watch(
  provider: Provider,
  { headers }: IncomingMessage,
): { tap: Tap; reading: Promise<Reading | undefined> } {
  const at = new Date().toISOString();
  const response = readResponse();
  const chunks: Buffer[] = [];
  let sizeBytes = 0;
  let timer: NodeJS.Timeout | undefined;
  let asked: Promise<RequestFacts> | undefined;
  let decoder: BodyDecoder | undefined;

  function requestFacts(): Promise<RequestFacts> {
    clearTimeout(timer);
    asked ??= readRequest(headers, chunks.splice(0)).catch(() => ({}));
    return asked;
  }

  async function conclude(): Promise<Reading | undefined> {
    await sleep(CONCLUDE_AFTER_MS);
    const { model, sessionId, agentId, serviceTier, blocks } = await requestFacts();
    const fault = await decoder?.end();
    const answer = response.end();
    if (!answer.usage && fault) throw fault;
    // A call that began and was cut is still billed, so it is kept even with no counts yet.
    if (!answer.usage && (answer.complete || !answer.id)) return undefined;
    return {
      id: answer.id ?? randomUUID(),
      sessionId,
      subagent: agentId !== undefined,
      provider,
      at,
      model: model ?? answer.model ?? "unknown",
      usage:
        provider === "anthropic"
          ? fromAnthropicUsage(answer.usage)
          : fromOpenAiUsage(answer.usage, { serviceTier }),
      partial: !answer.complete,
      conversation: sessionId && `${sessionId} ${agentId ?? ""}`,
      blocks,
    };
  }

  let end = (): void => {};
  const reading = new Promise<void>((resolve) => {
    end = resolve;
  }).then(conclude);
  const tap: Tap = {
    readRequest(request) {
      request.on("data", (chunk: Buffer) => {
        sizeBytes += chunk.length;
        if (sizeBytes <= MAX_BODY_CHARACTERS) chunks.push(chunk);
      });
      request.on("end", () => {
        if (!asked) timer = setTimeout(requestFacts, READ_REQUEST_AFTER_MS);
      });
    },
    readResponse(incoming) {
      if ((incoming.statusCode ?? 0) >= 300) return;
      decoder = decodeBody(incoming.headers["content-encoding"], response.write);
      incoming.on("data", decoder.write);
    },
    end,
  };
  return { tap, reading };
}
