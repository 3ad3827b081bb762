import { describe, expect, test } from "vitest";
import { agent, edit, event, learned, read, run, tool, user } from "../testing/script.js";

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

describe("from the user", () => {
  test.each([
    "Always use pnpm here, never npm.",
    "From now on, write dates in ISO format.",
    "Remember that staging deploys need the VPN.",
    "Don't edit the generated client, because the build overwrites it.",
    "Let's go with Postgres for the queue.",
    "以后所有时间都用UTC存储。",
  ])("%s is kept in their words", async (rule) => {
    expect(await learned(user(rule), agent("OK."))).toEqual([`decision: The user said: “${rule}”`]);
  });

  test("a correction is kept with what the agent made of it", async () => {
    const steps = [
      user("Hide empty rows"),
      edit("a.ts"),
      event("interrupt"),
      user("Do we even need that loop?"),
      agent("You're right! The grid's `visible` flag hides whole rows."),
    ];
    expect(await learned(...steps, edit("a.ts"))).toEqual(
      like(/corrected the agent: “Do we even need that loop\?” Agreed: The grid's/),
    );
  });

  test("a refused command, a chosen answer and an accepted proposal are decisions", async () => {
    const memories = await learned(
      user("Websockets or SSE for the feed?"),
      agent("I'd recommend SSE, because our proxy drops idle websockets. Shall I build it?"),
      user("yes go ahead"),
      run("npm install", "", { failed: true, refusal: "use pnpm" }),
      tool(
        "AskUserQuestion",
        {},
        { answers: [{ question: "Which heartbeat interval?", answer: "15 seconds" }] },
      ),
    );
    expect(memories).toEqual(
      like(
        /accepted .*SSE, because/,
        /turned down `npm install`: “Use pnpm.”/,
        /heartbeat.*15 seconds/,
      ),
    );
  });

  test("a plan counts once it is approved", async () => {
    const plan = {
      action: {
        kind: "plan",
        text: "# Plan: Tar support\n## Approach\nStream archives through `tarfile`.",
      },
    };
    expect(
      await learned(user("Support tar"), tool("ExitPlanMode", plan, { failed: true, refusal: "" })),
    ).toEqual([]);
    expect(await learned(user("Support tar"), tool("ExitPlanMode", plan))).toEqual([
      "decision: Approved plan: Tar support. Stream archives through `tarfile`.",
    ]);
  });

  test("work that was interrupted is open until it is resumed", async () => {
    const stopped = [
      user("Migrate the invoices table to UUID keys"),
      edit("a.sql"),
      event("interrupt"),
    ];
    expect(await learned(...stopped)).toEqual(like(/^unresolved: Interrupted.*invoices/));
    expect(
      await learned(
        ...stopped,
        user("continue"),
        agent("Migrated the invoices table to UUID keys."),
      ),
    ).toEqual(like(/^task_summary/));
  });

  test.each([
    "ugh no. this repo is yarn berry",
    "Migrations here are append-only",
    "We only ever refund to the original payment method",
    "Reset tokens must be single use",
    "We're dropping IE11 and Safari 13",
    "we have a logger for that, console.log doesn't reach Loki",
    "hourly is too stale, finance reads this live",
  ])("%j is kept, though it has no always or never", async (words) => {
    const work = [edit("a.ts"), agent("Done.")];
    expect(await learned(user("Get started"), ...work, user(words), ...work)).toEqual([
      expect.stringContaining(words.slice(-14)),
    ]);
  });

  test("what the agent only takes note of is an instruction, and what it acts on is a request", async () => {
    const words = user("commit subjects: one line, imperative, no emoji");
    expect(await learned(words, agent("Got it."))).toEqual(
      like(/^decision: The user said.*no emoji/),
    );
    expect(await learned(words, agent("Got it."), run("git log"), agent("Done."))).toEqual([]);
  });

  test("a reason that only the request gives is kept with the work", async () => {
    const work = [edit("a.go"), agent("Wrote a small isochrone builder on top of Dijkstra.")];
    expect(
      await learned(user("legal objects to AGPL dependencies, so write it ourselves"), ...work),
    ).toEqual(like(/Asked: “Legal objects to AGPL.*Result: Wrote a small/));
    expect(await learned(user("write an isochrone builder"), ...work)).toEqual(
      like(/^task_summary: Wrote/),
    );
  });

  test("a question typed straight under a pasted log is the request", async () => {
    expect(
      await learned(
        user("2026-03-01 10:00:02 ERROR upstream timeout\nwhy does the gateway drop arrivals"),
        read("client.go"),
        agent("The gateway allows the realtime feed 5 seconds, and it takes 7 at rush hour."),
      ),
    ).toEqual(like(/^fact: .*Why does the gateway drop arrivals.*rush hour/));
  });

  test("a limit for the moment is no standing rule", async () => {
    expect(
      await learned(user("don't run the slow browser suite yet"), agent("Understood.")),
    ).toEqual([]);
  });

  test("naming one of the agent's options chooses it, against its advice too", async () => {
    expect(
      await learned(
        user("what should the backend use for feature flags?"),
        agent("Two options: Unleash, or a database table. I'd suggest Unleash."),
        user("table. there are only five flags"),
        agent("OK."),
      ),
    ).toEqual(like(/feature flags\?” The user chose: “table\. There are only five flags\.”$/));
  });

  test("agreeing with the answer to an either-or question decides it", async () => {
    expect(
      await learned(
        user("should the audit log be a service or stay in the monolith?"),
        agent("Keep it in the monolith. A service would need an outbox."),
        user("makes sense, agreed"),
        agent("Great."),
      ),
    ).toEqual(like(/^decision: .*Keep it in the monolith.*outbox/));
  });
});
