import type { Call, Tier, Usage } from "./usage.js";

type Fields = Readonly<Record<string, unknown>>;

const OPENAI_TIERS: ReadonlyMap<unknown, Tier> = new Map([
  ["priority", "fast"],
  ["fast", "fast"],
  ["ultrafast", "ultrafast"],
  ["flex", "flex"],
]);

/** Reads the `usage` of a Messages API response. A missing or null count is zero. */
export function fromAnthropicUsage(raw: unknown): Usage {
  const usage = fieldsOf(raw);
  const lifetimes = fieldsOf(usage.cache_creation);
  const hourTokens = countOf(lifetimes.ephemeral_1h_input_tokens);
  const writtenTokens =
    countOf(usage.cache_creation_input_tokens) ||
    hourTokens + countOf(lifetimes.ephemeral_5m_input_tokens);
  const cacheWrite1h = Math.min(hourTokens, writtenTokens);
  return {
    tokens: {
      input: countOf(usage.input_tokens),
      output: countOf(usage.output_tokens),
      cacheRead: countOf(usage.cache_read_input_tokens),
      cacheWrite5m: writtenTokens - cacheWrite1h,
      cacheWrite1h,
    },
    webSearches: countOf(fieldsOf(usage.server_tool_use).web_search_requests),
    tier: usage.speed === "fast" ? "fast" : undefined,
    regional: usage.inference_geo === "us",
    advisors: advisorsIn(usage.iterations),
  };
}

/**
 * Reads the `usage` of a Responses API response, or Codex's flattened copy of it. OpenAI's input
 * count includes cached and written tokens, and it states neither the tier nor the region.
 */
export function fromOpenAiUsage(
  raw: unknown,
  { serviceTier, regional = false }: { serviceTier?: unknown; regional?: boolean } = {},
): Usage {
  const usage = fieldsOf(raw);
  const details = fieldsOf(usage.input_tokens_details);
  const cacheRead = countOf(details.cached_tokens ?? usage.cached_input_tokens);
  const cacheWrite5m = countOf(details.cache_write_tokens ?? usage.cache_write_input_tokens);
  return {
    tokens: {
      input: Math.max(0, countOf(usage.input_tokens) - cacheRead - cacheWrite5m),
      output: countOf(usage.output_tokens),
      cacheRead,
      cacheWrite5m,
      cacheWrite1h: 0,
    },
    webSearches: 0,
    tier: OPENAI_TIERS.get(serviceTier),
    regional,
  };
}

/** Iterations of other types are already part of the call's own counts. */
function advisorsIn(iterations: unknown): Call[] | undefined {
  if (!Array.isArray(iterations)) return undefined;
  const advisors = iterations
    .map(fieldsOf)
    .filter(({ type }) => type === "advisor_message")
    .map((advisor) => ({
      model: typeof advisor.model === "string" ? advisor.model : "unknown",
      usage: fromAnthropicUsage({ ...advisor, iterations: undefined }),
    }));
  return advisors.length > 0 ? advisors : undefined;
}

function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

/** A gateway may write a count as text, which must not pass for zero. */
function countOf(value: unknown): number {
  const count = typeof value === "string" ? Number(value) : value;
  return Number.isSafeInteger(count) && (count as number) > 0 ? (count as number) : 0;
}
