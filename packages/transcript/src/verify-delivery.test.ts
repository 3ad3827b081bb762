import { expect, test } from "vitest";
import { verifyDelivery } from "./index.js";
import { attached, claude, eventsOf, message, said, thread, typed } from "./testing/logs.js";

const NOTE = `<contextmesh-memory>\n${"Prices are stored in cents. ".repeat(20)}\n</contextmesh-memory>`;
const context = (text = NOTE) => attached({ type: "hook_additional_context", content: [text] });
const toolResult = typed([
  { type: "tool_result", tool_use_id: "c", content: [{ type: "text", text: NOTE }] },
]);

test.each([
  ["delivered", "a model call follows it", [context(), said("OK")]],
  ["delivered", "it is a tool result", [toolResult, said("OK")]],
  [
    "delivered",
    "Codex got it",
    [
      thread(),
      message("developer", NOTE, ["hooks.additional_context"]),
      message("assistant", "OK"),
    ],
  ],
  [
    "delivered",
    "a cut copy is followed by a whole one",
    [context(NOTE.slice(0, 300)), said("A"), context(), said("B")],
  ],
  [
    "truncated",
    "its end was cut",
    [context(`Output too large. Preview:\n${NOTE.slice(0, 300)}`), said("OK")],
  ],
  ["missing", "the request failed", [context(), said("API Error", { model: "<synthetic>" })]],
  ["missing", "the only call came before it", [said("OK"), context()]],
  [
    "missing",
    "a compaction came first",
    [context(), claude("system", { subtype: "compact_boundary" }), said("OK")],
  ],
  ["missing", "only a subagent ran", [context(), said("OK", {}, { isSidechain: true })]],
  ["missing", "the model merely wrote it", [said(NOTE), said("OK")]],
  ["unverifiable", "there is no log", []],
])("is %s when %s", async (status, _, lines) => {
  expect(verifyDelivery(await eventsOf(...lines), NOTE).status).toBe(status);
});

test("names the first call that saw the text, for a caller with its own recogniser", async () => {
  const events = await eventsOf(said("Before"), context(), said("First"), said("Second"));
  const verdict = verifyDelivery(events, (shown) =>
    shown.length === NOTE.length ? "whole" : undefined,
  );
  expect(verdict).toEqual({ status: "delivered", at: events[3].at, eventId: events[3].id });
});
