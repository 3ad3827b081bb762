import type { IncomingHttpHeaders } from "node:http";
import { decodeBody } from "./decode-body.js";
import { fieldsOf, parseFields, textOf } from "./fields.js";
import { type Block, hashBlocks } from "./hash-blocks.js";
import { MAX_BODY_CHARACTERS } from "./read-response.js";

/** All that is kept of a request while its response streams. */
export interface RequestFacts {
  readonly model?: string;
  readonly sessionId?: string;
  /** Set for a subagent. */
  readonly agentId?: string;
  readonly serviceTier?: string;
  readonly blocks?: readonly Block[];
}

/** A body that cannot be read leaves only what the headers say. */
export async function readRequest(
  headers: IncomingHttpHeaders,
  chunks: readonly Buffer[],
): Promise<RequestFacts> {
  let json = "";
  const decoder = decodeBody(headers["content-encoding"], (text) => {
    json += text;
    if (json.length > MAX_BODY_CHARACTERS) throw new Error("A request was too long to read.");
  });
  for (const chunk of chunks) decoder.write(chunk);
  await decoder.end();
  const body = parseFields(json);

  // Older Claude Code names its session only inside `metadata.user_id`.
  const inMetadata = /session(?:_id":"|_)([\da-f-]{36})/.exec(
    String(fieldsOf(body.metadata).user_id),
  );
  const inHeaders =
    headers["x-claude-code-session-id"] ?? headers["session-id"] ?? headers.session_id;
  const sessionId = textOf(inHeaders) ?? inMetadata?.[1];
  const agentId = textOf(headers["x-claude-code-agent-id"] ?? headers["thread-id"]);
  return {
    model: textOf(body.model),
    sessionId,
    agentId: agentId === sessionId ? undefined : agentId,
    serviceTier: textOf(body.service_tier),
    blocks: body.model ? hashBlocks(body) : undefined,
  };
}
