import type { Metric } from "../statistics/pair-runs.js";

export const METRIC_LABELS: Readonly<Record<Metric, string>> = {
  costUsd: "Cost",
  turns: "Turns",
  billedInputTokens: "Billed input tokens",
  contextTokens: "Context tokens",
  uncachedInputTokens: "Uncached input tokens",
  outputTokens: "Output tokens",
  reasoningTokens: "Reasoning tokens",
  toolCalls: "Tool calls",
  toolOutputBytes: "Tool output bytes",
  firstCallTokens: "First call tokens",
  largestCallTokens: "Largest call tokens",
  seconds: "Seconds",
};

export function formatAmount(metric: Metric, value: number, { signed = false } = {}): string {
  const digits: Intl.NumberFormatOptions =
    metric === "costUsd"
      ? {
          style: "currency",
          currency: "USD",
          minimumFractionDigits: 4,
          maximumFractionDigits: Math.abs(value) < 0.001 ? 6 : 4,
        }
      : { maximumFractionDigits: Math.abs(value) < 100 ? 2 : 0 };
  return value.toLocaleString("en-US", { ...digits, signDisplay: signed ? "exceptZero" : "auto" });
}

export function formatChange(metric: Metric, value: number): string {
  return formatAmount(metric, value, { signed: true });
}
