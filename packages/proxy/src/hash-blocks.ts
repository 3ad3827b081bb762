import { hash } from "node:crypto";
import { type Fields, fieldsOf } from "./fields.js";
import type { RequestPart } from "./wire-call.js";

export interface Block {
  readonly part: RequestPart;
  readonly hash: string;
}

/** Claude Code derives this system block from the first prompt; it is not part of the cache key. */
const BILLING_HEADER = "x-anthropic-billing-header:";

/** Hashes a request in the order in which providers cache it: model, tools, system, messages. */
export function hashBlocks(body: Fields): Block[] {
  const items = listOf(body.messages ?? body.input).map(fieldsOf);
  // Codex sends its tools and its system text as the first items of `input`.
  const firstTurn = items.findIndex(({ role }) => role !== "developer" && role !== "system");
  const preamble = items.slice(0, firstTurn < 0 ? items.length : firstTurn);
  const tools = [body.tools, ...preamble.map((item) => item.tools)].flatMap(listOf);
  const system = [body.system, body.instructions, ...preamble.map((item) => item.content)]
    .flatMap(listOf)
    .filter((block) => !String(fieldsOf(block).text).startsWith(BILLING_HEADER));
  return [
    blockOf("model", body.model ?? null),
    // A deferred tool is not in the prompt until a search adds it to the conversation.
    blockOf("tools", tools.filter((tool) => !fieldsOf(tool).defer_loading).map(unmarked)),
    blockOf("system", system.map(unmarked)),
    ...items.slice(preamble.length).map((item, index) => {
      const message = { ...unmarked(item), id: undefined };
      return blockOf(`message ${preamble.length + index + 1}`, message);
    }),
  ];
}

function blockOf(part: RequestPart, value: unknown): Block {
  return { part, hash: hash("sha1", JSON.stringify(value), "base64") };
}

/** A lone text block and a plain string are the same prompt. */
function listOf(value: unknown): readonly unknown[] {
  if (typeof value === "string") return [{ type: "text", text: value }];
  return Array.isArray(value) ? value : [];
}

/** The cache mark moves on every request without changing the prompt. */
function unmarked(block: unknown): Fields {
  const { cache_control: _, content, text, type, ...rest } = fieldsOf(block);
  return { ...rest, type, text, content: listOf(content).map(unmarked) };
}
