import { addTokens, NO_TOKENS, priceCall, promptTokensOf } from "@contextmesh/billing";
import type { HeadlessOutcome } from "@contextmesh/hooks";
import type { LoggedCall } from "@contextmesh/transcript/calls";
import { sum } from "../statistics/paired-difference.js";

/** The logs and the client add the same figures, so they differ by rounding at most. */
const TOLERANCE_USD = 1e-6;

/** A session's cost and tokens from its logged calls, checked against the client's own total. */
export function measureUsage(
  calls: readonly LoggedCall[],
  { reported, toolCalls }: HeadlessOutcome,
) {
  const tokens = calls.map(({ usage }) => usage.tokens).reduce(addTokens, NO_TOKENS);
  const ownCalls = calls.filter(({ subagent }) => !subagent);
  const promptSizes = ownCalls.map(({ usage }) => promptTokensOf(usage.tokens));
  const priced = calls.map((call) => priceCall(call)).filter((cost) => cost.status === "priced");
  const isPriced = calls.length > 0 && priced.length === calls.length;
  const loggedUsd = sum(priced.map(({ totalUsd }) => totalUsd));
  const gapUsd =
    isPriced && reported.costUsd !== undefined ? reported.costUsd - loggedUsd : undefined;
  const unitemizedUsd = gapUsd && gapUsd > TOLERANCE_USD ? gapUsd : 0;
  const tokensAgree =
    reported.contextTokens === undefined ? undefined : reported.contextTokens === sum(promptSizes);

  return {
    turns: ownCalls.length,
    costUsd: isPriced ? loggedUsd + unitemizedUsd : null,
    billedInputTokens: isPriced ? sum(priced.map((cost) => cost.billedInputTokens)) : null,
    tokens,
    usdByClass: isPriced ? priced.map((cost) => cost.usdByClass).reduce(addTokens) : undefined,
    unitemizedUsd,
    reconciled: gapUsd === undefined ? tokensAgree : Math.abs(gapUsd) <= TOLERANCE_USD,
    contextTokens: promptTokensOf(tokens),
    uncachedInputTokens: promptTokensOf(tokens) - tokens.cacheRead,
    outputTokens: tokens.output,
    reasoningTokens: reported.reasoningTokens,
    toolCalls: toolCalls.length,
    toolOutputBytes: sum(toolCalls.map(({ output }) => Buffer.byteLength(output))),
    firstCallTokens: promptSizes[0],
    largestCallTokens: promptSizes.toSorted((a, b) => b - a)[0],
    coldStart: ownCalls[0] && ownCalls[0].usage.tokens.cacheRead === 0,
  };
}
