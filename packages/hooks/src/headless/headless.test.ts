import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HEADLESS } from "../index.js";

const FUZZ = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const SESSION = {
  prompt: "--help me",
  cwd: "/home/dev/shop",
  stateDir: "/state",
  homeDir: "/home/dev",
  env: { OPENAI_API_KEY: "key-from-the-environment" },
  writes: false,
  systemText: "",
  hooks: {},
  mcpServers: {},
  settings: {},
};
const lines = (...events: unknown[]) => events.map((event) => JSON.stringify(event)).join("\n");

describe.each(Object.entries(HEADLESS))("%s", (_, client) => {
  test("writes only to its own folder, never a key, and keeps the prompt from being a flag", () => {
    const { args, files } = client.plan(SESSION);
    expect(args.slice(-2)).toEqual(["--", "--help me"]);
    expect(Object.keys(files).every((file) => file.startsWith("/state/"))).toBe(true);
    expect(JSON.stringify([args, files])).not.toContain("key-from");
  });

  test("gives a hook its words unchanged through the shell", () => {
    const words = ["it's", "$HOME `id` $(id)", "a  b; c", "\\", "", "*\n"];
    const { files } = client.plan({
      ...SESSION,
      hooks: { Stop: { command: ["printf", "%s|", ...words] } },
    });
    const { hooks } = JSON.parse(Object.values(files).find((text) => text.includes("Stop")));
    const printed = execFileSync("sh", ["-c", hooks.Stop[0].hooks[0].command], {
      encoding: "utf8",
    });
    expect(printed).toBe(`${words.join("|")}|`);
  });

  test("reads any output without throwing, and calls no cut-off session complete", () => {
    const keys = [
      "message",
      "item",
      "content",
      "usage",
      "error",
      "result",
      "mcp_servers",
      "modelUsage",
    ];
    const event = fc.tuple(
      fc.constantFrom("assistant", "user", "system", "item.completed", "turn.failed", "result"),
      fc.dictionary(fc.constantFrom(...keys), fc.jsonValue()),
    );
    const property = fc.property(fc.array(event), fc.nat(20), (events, cut) => {
      const text = lines(...events.map(([type, fields]) => ({ type, ...fields })));
      const output = text.slice(0, text.length - cut);
      client.inputRecords(output);
      return client.parse(output).status !== "completed";
    });
    fc.assert(property, FUZZ);
  });
});

test.each([
  [{ subtype: "success", is_error: false }, "completed"],
  [{ subtype: "success", is_error: true, api_error_status: 500 }, "failed"],
  [{ subtype: "success", is_error: true, api_error_status: 429 }, "rate-limited"],
  [{ subtype: "success", is_error: true, api_error_status: 401 }, "unauthorized"],
  [{ subtype: "error_max_turns", is_error: true }, "failed"],
  [{ subtype: "error_max_budget_usd", is_error: true }, "over-budget"],
])("takes Claude Code's last result, %j, as %s", (result, status) => {
  const output = lines({ type: "result", subtype: "success" }, { type: "result", ...result });
  expect(HEADLESS.claude.parse(output).status).toBe(status);
});

test("takes an error item of Codex's for a warning", () => {
  const output = lines(
    { type: "item.completed", item: { type: "error", message: "Hook trust is bypassed." } },
    { type: "item.completed", item: { type: "agent_message", text: "Done." } },
    { type: "turn.completed", usage: { input_tokens: 12, reasoning_output_tokens: 3 } },
  );
  expect(HEADLESS.codex.parse(output)).toMatchObject({
    status: "completed",
    text: "Done.",
    reported: { contextTokens: 12, reasoningTokens: 3 },
  });
});
