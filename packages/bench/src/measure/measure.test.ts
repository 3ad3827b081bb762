import { NO_TOKENS } from "@contextmesh/billing";
import { expect, test } from "vitest";
import { measureUsage } from "./measure-usage.js";
import { traceRecall } from "./trace-recall.js";

// At $4 and $20 a million, this call costs 0.004 + 0.002 dollars.
const call = (model = "claude-opus-5-6") => ({
  model,
  usage: { tokens: { ...NO_TOKENS, input: 1000, output: 100 } },
});
const reporting = (reported) => ({ reported, toolCalls: [] });

test("adds what the client billed and did not log, and marks the run", () => {
  expect(measureUsage([call()], reporting({ costUsd: 0.006 }))).toMatchObject({
    reconciled: true,
    unitemizedUsd: 0,
  });
  const short = measureUsage([call()], reporting({ costUsd: 0.01 }));
  expect(short.reconciled).toBe(false);
  expect(short.costUsd).toBeCloseTo(0.01);
  expect(short.unitemizedUsd).toBeCloseTo(0.004);
});

test("checks tokens when the client reports no cost, and bills subagents as no turns", () => {
  const calls = [call(), { ...call(), subagent: true }];
  expect(measureUsage(calls, reporting({ contextTokens: 1000 }))).toMatchObject({
    reconciled: true,
    turns: 1,
    contextTokens: 2000,
  });
  expect(measureUsage(calls, reporting({ contextTokens: 900 })).reconciled).toBe(false);
});

test("gives no cost for a model with no price, or a session with no log", () => {
  expect(measureUsage([call(), call("mystery")], reporting({ costUsd: 1 })).costUsd).toBeNull();
  expect(measureUsage([], reporting({})).costUsd).toBeNull();
});

test.each([
  ["See [tax] for more.", "pointer"],
  ['- "Books have the \\"reduced\\" rate"', "summary"],
  ['Books have the "reduced" rate\nIt is 7%\nin Germany.', "full"],
  ["Mind the syntax.", undefined],
])("tells how deeply %j shows a memory", (shown, depth) => {
  const memory = {
    id: "tax",
    title: 'Books have the "reduced" rate',
    text: "It is 7% in Germany.",
  };
  expect(traceRecall(JSON.stringify(memory), [shown])[0]?.depth).toBe(depth);
});
