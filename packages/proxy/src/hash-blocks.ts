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
    blockOf(
      "tools",
      tools.filter((tool) => !fieldsOf(tool).defer_loading),
    ),
    blockOf("system", system),
    ...items
      .slice(preamble.length)
      .map(({ id: _, ...item }, index) => blockOf(`message ${preamble.length + index + 1}`, item)),
  ];
}

function blockOf(part: RequestPart, value: unknown): Block {
  return { part, hash: hash("sha1", flatten(value), "base64") };
}

/** Text that is equal for equal prompts. It costs a fraction of `JSON.stringify`'s escaping. */
function flatten(value: unknown): string {
  if (typeof value !== "object" || value === null) return `${value}\0`;
  const fields = value as Fields;
  let flat = "{";
  for (const key of Object.keys(fields).sort()) {
    // The cache mark moves on every request without changing the prompt.
    if (key === "cache_control") continue;
    flat += key + flatten(key === "content" ? listOf(fields.content) : fields[key]);
  }
  return `${flat}}`;
}

/** A lone text block and a plain string are the same prompt. */
function listOf(value: unknown): readonly unknown[] {
  if (typeof value === "string") return [{ type: "text", text: value }];
  return value === undefined || value === null ? [] : [value].flat();
}
