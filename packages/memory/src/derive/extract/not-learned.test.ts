import { describe, expect, test } from "vitest";
import {
  agent,
  edit,
  event,
  graphOf,
  learned,
  machine,
  read,
  run,
  tool,
  user,
} from "../testing/script.js";

const QUEUE =
  "Decided to keep the job queue in Postgres with advisory locks, because Redis dropped jobs on restart.";

describe("nothing is learned from", () => {
  const ask = user("Add a retry limit to the job queue");
  test.each([
    ["a bare acknowledgement", [ask, edit("a.ts"), agent("Done.")]],
    [
      "a poem",
      [
        user("Write a haiku about autumn"),
        agent("Crimson leaves falling\nA quiet river takes them\nToward the cold sea"),
      ],
    ],
    [
      "a complaint with 'always' in it",
      [user("The page always crashes and I never get an error"), agent("OK.")],
    ],
    [
      "a pasted log",
      [
        user(
          "look\n2026-01-05 09:00:01 WARN always retry the payment gateway\nnever flush the buffer twice",
        ),
        agent("OK."),
      ],
    ],
    [
      "a specification with 'never' in it",
      [user("Write a parser that always returns a list, and never throws"), agent("OK.")],
    ],
    [
      "an errand",
      [
        user("run the tests"),
        run("cargo test"),
        agent("Ran the suites in the `core` and `gen` crates, with 2 ignored doctests."),
      ],
    ],
    [
      "filler",
      [
        user("add some random lines to a file"),
        edit("a.md"),
        agent("Added verses about snowflakes and frost to a.md."),
      ],
    ],
    [
      "a machine's prompt",
      [
        machine("<task-notification>Always use the blue cluster.</task-notification>"),
        agent("Noted."),
      ],
    ],
    ["a script's template", [user("You are a summariser. Always answer in JSON."), agent(QUEUE)]],
    [
      "a hedged guess",
      [
        user("Why is login broken?"),
        read("a.ts"),
        agent("It might be caused by `refreshToken` expiring before the session cookie does."),
      ],
    ],
    ["a subagent's words", [ask, [{ type: "reply", text: QUEUE, agentId: "a1" }]]],
    [
      "our own note, repeated",
      [
        ask,
        event("hook-context", `<contextmesh-memory>\n- [a1] ${QUEUE}\n</contextmesh-memory>`),
        agent("We chose Postgres advisory locks for the job queue, since Redis dropped jobs."),
      ],
    ],
    [
      "our own tool's answer",
      [ask, tool("mcp__contextmesh__get_context", {}, { text: QUEUE }), agent(QUEUE)],
    ],
    [
      "a decision that was just recorded",
      [ask, tool("mcp__contextmesh__record_decision", { input: { content: QUEUE } }), agent(QUEUE)],
    ],
    [
      "a pasted note",
      [
        user("<contextmesh-memory>\nAlways use pnpm for installs.\n</contextmesh-memory>"),
        agent("OK."),
      ],
    ],
    ["AGENTS.md", [event("instructions", QUEUE), ask, agent(QUEUE)]],
    ["CLAUDE.md, once read", [ask, read("CLAUDE.md", QUEUE), agent(QUEUE)]],
  ])("%s", async (_, steps) => {
    expect(await learned(...steps)).toEqual([]);
  });

  test("instructions that the log leaves out, though overturning them is news", async () => {
    const instructions = [`# Rules\n- ${QUEUE}`];
    const reversal =
      "Decided to keep the job queue in SQS instead of Postgres with advisory locks.";
    expect((await graphOf([ask, agent(QUEUE)], { instructions })).current).toEqual([]);
    expect((await graphOf([ask, agent(reversal)], { instructions })).current).toEqual([
      `decision: ${reversal}`,
    ]);
  });
});
