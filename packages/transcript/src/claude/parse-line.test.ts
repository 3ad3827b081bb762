import { expect, test } from "vitest";
import { answered, attached, claude, eventsOf, said, typed } from "../testing/logs.js";

const result = (fields: object, line = {}) =>
  typed([{ type: "tool_result", tool_use_id: "c1", ...fields }], line);

test("a response logged as a line per block is one model call", async () => {
  const call = {
    type: "tool_use",
    id: "c1",
    name: "Edit",
    input: { file_path: "/home/dev/shop/a.ts" },
  };
  expect(
    await eventsOf(
      said("Editing", { id: "m" }),
      answered(call, { id: "m" }),
      result({ content: "ok" }),
    ),
  ).toMatchObject([
    { type: "model-call", model: "claude-opus-5-6", sessionId: "s1", branch: "main" },
    { type: "reply", text: "Editing" },
    { type: "tool-call", callId: "c1", action: { kind: "change", files: ["/home/dev/shop/a.ts"] } },
    { type: "tool-result", callId: "c1", text: "ok", failed: false },
  ]);
});

test.each([
  [
    "<ide_opened_file>a.ts</ide_opened_file>Fix it<system-reminder>x</system-reminder>",
    { author: "user", text: "Fix it" },
  ],
  [
    "<command-name>/review</command-name>\n<command-args>the cart</command-args>",
    { author: "user", text: "/review the cart" },
  ],
  ["<div>is this valid?</div>", { author: "user" }],
  ["<task-notification>done</task-notification>", { author: "machine" }],
  ["[Request interrupted by user for tool use]", { type: "interrupt" }],
])("reads %s", async (text, expected) => {
  expect(await eventsOf(typed(text))).toMatchObject([expected]);
});

test("what the client wrote for itself is neither a prompt nor a model call", async () => {
  const events = await eventsOf(
    typed("<local-command-stdout>Bye</local-command-stdout>"),
    typed("<bash-input>ls</bash-input>"),
    typed("A skill's text", { isMeta: true }),
    said("API Error", { model: "<synthetic>" }),
    claude("system", { subtype: "compact_boundary" }),
    typed("This session is being continued", { isCompactSummary: true }),
  );
  expect(events.map(({ type }) => type)).toEqual(["instructions", "compaction", "recap"]);
});

test("marks a subagent's events, with or without its id", async () => {
  expect(
    await eventsOf(
      typed("Look", { isSidechain: true }),
      typed("Look", { isSidechain: true, agentId: "a1" }),
    ),
  ).toMatchObject([
    { agentId: "sidechain", author: "machine" },
    { agentId: "a1", author: "machine" },
  ]);
});

test("a fork's copy of a line has the same id", async () => {
  const line = typed("Hello");
  const [[original], [copy]] = [
    await eventsOf(line),
    await eventsOf({ ...line, sessionId: "fork" }),
  ];
  expect(copy).toMatchObject({ id: original.id, sessionId: "fork" });
});

test("keeps what the user said on refusing a call, chose when asked, or typed mid-turn", async () => {
  const refusal =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nuse pnpm";
  const events = await eventsOf(
    result({ content: refusal, is_error: true }),
    result({ content: "Answered" }, { toolUseResult: { answers: { "Which store?": "SQLite" } } }),
    attached({ type: "queued_command", prompt: "and keep the tests" }),
  );
  expect(events).toMatchObject([
    { failed: true, refusal: "use pnpm" },
    { answers: [{ question: "Which store?", answer: "SQLite" }] },
    { type: "prompt", author: "user", text: "and keep the tests" },
  ]);
});

test("hook output is context only where the model gets it", async () => {
  const events = await eventsOf(
    attached({ type: "hook_additional_context", content: ["One"] }),
    attached({ type: "hook_success", hookEvent: "UserPromptSubmit", content: "Two" }),
    attached({ type: "hook_success", hookEvent: "PostToolUse", content: "Ignored" }),
    attached({ type: "hook_success", hookEvent: "UserPromptSubmit", content: "", stdout: "Raw" }),
  );
  expect(events).toMatchObject([
    { type: "hook-context", text: "One" },
    { type: "hook-context", text: "Two" },
  ]);
});
