import { blocksOf, type Json, type ModelApi, newId } from "./model-api.js";
import { HOUR_MS, type PromptBlock } from "./prompt-cache.js";
import type { Action, ScriptedUsage } from "./turn.js";

const DEFAULT_LIFETIME_MS = 300_000;
const ERROR_TYPES: Readonly<Record<number, string>> = {
  400: "invalid_request_error",
  401: "authentication_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

/** Anthropic's Messages API, with Claude Code's tools. */
export const MESSAGES_API: ModelApi = {
  route: /\/v1\/messages$/,

  prompt(body) {
    // Neither a deferred tool nor the client's billing header is a part of the cached prefix.
    const tools = blocksOf(body.tools).filter((tool) => !tool.defer_loading);
    const system = blocksOf(body.system).filter(
      ({ text }) => !String(text).startsWith("x-anthropic-billing-header"),
    );
    const blocks = [
      ...[...tools, ...system].map((block) => promptBlock(block)),
      ...blocksOf(body.messages).flatMap(({ role, content }) =>
        blocksOf(content).map((block, index) => promptBlock(block, index ? "" : String(role))),
      ),
    ];
    return { scope: String(body.model), blocks };
  },

  isAgentCall: (body) => blocksOf(body.tools).length > 0,

  prelude(body, { actions = [] }) {
    const loaded = new Set(blocksOf(body.tools).map(({ name }) => name));
    const deferred = actions
      .filter((action) => "mcp" in action)
      .map((action) => toolUse(action).name)
      .filter((name) => !loaded.has(name));
    if (deferred.length === 0 || !loaded.has("ToolSearch")) return undefined;
    const input = { query: `select:${deferred.join(",")}`, max_results: deferred.length };
    return { actions: [{ tool: "ToolSearch", input }] };
  },

  respond(body, { text, actions = [] }, usage) {
    const content: Json[] = [
      ...(text || actions.length === 0 ? [{ type: "text", text: text || "Done." }] : []),
      ...actions.map((action) => ({ type: "tool_use", id: newId("toolu"), ...toolUse(action) })),
    ];
    const stop = { stop_reason: actions.length ? "tool_use" : "end_turn", stop_sequence: null };
    const head = { id: newId("msg"), type: "message", role: "assistant", model: body.model };
    const opening = wireUsage({ ...usage, output: Math.min(1, usage.output) });
    return {
      whole: { ...head, content, ...stop, usage: wireUsage(usage) },
      events: [
        {
          type: "message_start",
          message: { ...head, content: [], stop_reason: null, usage: opening },
        },
        ...content.flatMap(blockEvents),
        { type: "message_delta", delta: stop, usage: wireUsage(usage) },
        { type: "message_stop" },
      ],
    };
  },

  error: (status, message) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? "api_error", message },
  }),
};

function promptBlock({ cache_control: mark, ...block }: Json, role = ""): PromptBlock {
  const content = role + (block.type === "text" ? String(block.text) : JSON.stringify(block));
  if (!mark) return { content };
  return { content, lifetimeMs: (mark as Json).ttl === "1h" ? HOUR_MS : DEFAULT_LIFETIME_MS };
}

function toolUse(action: Action): { name: string; input: unknown } {
  if ("shell" in action) return { name: "Bash", input: { command: action.shell } };
  if ("read" in action) return { name: "Read", input: { file_path: action.read } };
  if ("write" in action) {
    return { name: "Write", input: { file_path: action.write, content: action.content } };
  }
  if ("edit" in action) {
    const input = { file_path: action.edit, old_string: action.from, new_string: action.to };
    return { name: "Edit", input };
  }
  const name = "mcp" in action ? `mcp__${action.mcp}__${action.tool}` : action.tool;
  return { name, input: action.input ?? {} };
}

function blockEvents(block: Json, index: number): Json[] {
  const [blank, delta] =
    block.type === "text"
      ? [{ text: "" }, { type: "text_delta", text: block.text }]
      : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
  return [
    { type: "content_block_start", index, content_block: { ...block, ...blank } },
    { type: "content_block_delta", index, delta },
    { type: "content_block_stop", index },
  ];
}

function wireUsage(usage: ScriptedUsage): Json {
  return {
    input_tokens: usage.input,
    cache_creation_input_tokens: usage.cacheWrite5m + usage.cacheWrite1h,
    cache_read_input_tokens: usage.cacheRead,
    cache_creation: {
      ephemeral_5m_input_tokens: usage.cacheWrite5m,
      ephemeral_1h_input_tokens: usage.cacheWrite1h,
    },
    output_tokens: usage.output,
    service_tier: "standard",
  };
}
