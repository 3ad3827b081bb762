import { describe, expect, test } from "vitest";
import {
  agent,
  edit,
  event,
  fail,
  graphOf,
  learned,
  machine,
  read,
  run,
  tool,
  user,
} from "./testing/script.js";

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));
const QUEUE =
  "Decided to keep the job queue in Postgres with advisory locks, because Redis dropped jobs on restart.";

describe("from the agent's reply", () => {
  test("a decision keeps its reason and its files, and is said once", async () => {
    const { memories } = await graphOf([
      user("Make the queue durable"),
      edit("src/queue.ts"),
      agent(`${QUEUE} The change is in src/queue.ts.`),
    ]);
    expect(memories).toMatchObject([
      { kind: "decision", title: QUEUE, files: ["src/queue.ts"], branch: "main" },
    ]);
  });

  test("a long decision is cut before its reason is", async () => {
    const long = `Decided to shard ${"orders, invoices, refunds, ".repeat(15)}by tenant, because one customer fills the disk.`;
    expect(await learned(user("Plan storage"), agent(long))).toEqual(
      like(/because one customer fills the disk\.$/),
    );
  });

  test("a report gives its outcome, its choices and what is left, without its padding", async () => {
    const report =
      "Perfect! 🎉\n\nRate limiting is in place for all `/v1` routes.\n\n**Design notes**\n- Token bucket in memory rather than Redis, since we run one instance.\n\n**Not done**\n- No metrics for rejected calls.\n\n## Benefits\n- Blazing speed and happier customers\n\nAll 40 tests pass. Want me to commit?";
    expect(await learned(user("add rate limiting"), edit("limit.go"), agent(report))).toEqual([
      "task_summary: Rate limiting is in place for all `/v1` routes.",
      "decision: Token bucket in memory rather than Redis, since we run one instance.",
      "unresolved: Not done: No metrics for rejected calls.",
    ]);
  });

  test("a solution holds the cause and the fix", async () => {
    const reply =
      "## Problem\nThe app started before Postgres accepted connections.\n\n## Solution\nAdded a healthcheck to compose.yml.";
    expect(await learned(user("deploy is broken"), edit("compose.yml"), agent(reply))).toEqual([
      "solution: The app started before Postgres accepted connections. Fix: Added a healthcheck to compose.yml.",
    ]);
  });

  test("each finding of a review stays open", async () => {
    const review =
      "- High: `parse_header` slices at a byte index and panics.\n- Medium: the retry loop never backs off under load.";
    expect(await learned(user("review this branch"), run("git diff"), agent(review))).toEqual(
      like(/^bug: High/, /^bug: Medium/),
    );
  });

  test("doing what a restored task asked for is not an echo of it", async () => {
    const restored = event("hook-context", "Task: Add a retry limit to the job queue");
    expect(
      await learned(restored, edit("a.ts"), agent("I've added a retry limit to the job queue.")),
    ).toEqual(["task_summary: Added a retry limit to the job queue."]);
  });

  test("removing a thing supersedes the memory of adding it", async () => {
    const add = [
      user("Fix asset paths"),
      edit("a.html"),
      agent("Added a dynamic base tag that detects the mount point."),
    ];
    const remove = [
      user("Use rewrites for assets"),
      edit("a.html"),
      agent("Removed the dynamic base tag, as rewrites map the assets."),
    ];
    expect(await learned(...add, ...remove)).not.toContainEqual(
      expect.stringContaining("Added a dynamic"),
    );
  });

  test("later work solves an open problem", async () => {
    const first = [
      user("Add CSV export"),
      edit("a.ts"),
      agent("Added CSV export to the reports page. Large exports still fail with a timeout."),
    ];
    expect(await learned(...first)).toContainEqual(expect.stringMatching(/^unresolved/));
    const later = [
      user("fix the timeout"),
      edit("a.ts"),
      agent("Large exports are now streamed in pages, which ends the timeout."),
    ];
    expect(await learned(...first, ...later)).toEqual(like(/^task_summary/, /^solution/));
  });

  test.each([
    [
      "把缓存换成更可靠的方案。",
      "决定使用 SQLite 作为缓存，因为 Redis 重启后会丢失数据。",
      /^decision: 决定.*丢失数据。$/,
    ],
    [
      "注文一覧が遅いです。",
      "原因は注文ごとに顧客を取得するクエリでした。`includes` を追加して修正しました。",
      /^solution: 原因.*修正しました。$/,
    ],
    [
      "Agrega paginación",
      "Listo. Añadí paginación por cursor a la lista de pedidos.",
      /^task_summary: .*Añadí paginación/,
    ],
  ])("%s is understood", async (prompt, reply, expected) => {
    expect(await learned(user(prompt), edit("a.py"), agent(reply))).toEqual(like(expected));
  });
});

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
});

describe("while debugging", () => {
  const diagnosis = agent(
    "The issue is that `loadConfig` reads the cache before dotenv runs. Let me move the dotenv import above the cache setup.",
  );
  const start = [user("Add a health route"), fail("npm test", "1 failed")];

  test("a diagnosis counts once a check bears it out", async () => {
    expect(await learned(...start, diagnosis, edit("config.ts"), run("npm test"))).toEqual(
      like(/^solution: .*loadConfig.* Fix: move the dotenv/),
    );
    expect(await learned(...start, diagnosis, edit("config.ts"))).toEqual([]);
    expect(
      await learned(
        ...start,
        diagnosis,
        edit("config.ts"),
        run("npm test | tail", "2 failed"),
        run("npm test"),
      ),
    ).toEqual([]);
  });

  test("a wrong guess gives way to the conclusion, in the same turn or the next", async () => {
    const guess = agent(
      "The `/api/orders` endpoint returns nothing for this account, so the page has no rows to render.",
    );
    const conclusion = [
      edit("parse.ts"),
      agent(
        "My parser was wrong: it read `items`, but the field is `results`. Fixed `parseOrders` to read `results`.",
      ),
    ];
    const asked = [user("Why is the orders page empty?"), run("curl localhost/api/orders")];
    expect(await learned(...asked, guess)).toEqual(like(/returns nothing/));
    for (const between of [[], [user("It has rows in Postman")]]) {
      const { memories } = await graphOf([...asked, guess, ...between, ...conclusion], {
        cuts: [4],
      });
      expect(memories.map(({ title }) => title)).toEqual(like(/^My parser was wrong/));
      expect(JSON.stringify(memories)).not.toContain("returns nothing");
    }
  });

  test("a diagnosis that was acted on goes too, once the agent takes it back", async () => {
    const memories = await learned(
      user("The orders page is broken"),
      edit("page.ts"),
      agent("The problem is that the orders endpoint returns nothing. Added a placeholder."),
      user("Postman shows rows"),
      agent("I was wrong: the orders endpoint returns rows."),
    );
    expect(memories.join()).not.toContain("returns nothing");
  });

  test("a fix that the user says failed becomes a dead end", async () => {
    const memories = await learned(
      user("The redirect is broken"),
      edit("a.json"),
      agent("Moved the redirect rule into vercel.json with a permanent flag."),
      user("still doesn't work"),
      agent("Hm."),
    );
    expect(memories).toEqual(like(/^fact: Tried, but the problem remained: Moved the redirect/));
  });

  test("a tool's quirk is kept with the way round it", async () => {
    const aside = agent(
      "SQLite doesn't support altering a column's nullability. I'll rebuild the table through a copy.",
    );
    expect(await learned(user("Make notes optional"), aside, edit("a.sql"))).toEqual([
      "fact: SQLite doesn't support altering a column's nullability. Fix: rebuild the table through a copy.",
    ]);
  });

  test("a commit counts only if it was made", async () => {
    const commit = `git commit -m "$(cat <<'EOF'\nfeat: add gift wrap\n\nOrders carry a wrap flag,\npriced per parcel.\n\nCo-Authored-By: A <a@example.com>\nEOF\n)" && git push`;
    expect(await learned(fail(commit, "pre-commit hook failed"))).toEqual([]);
    expect(
      await learned(fail(commit, "[main 1a2b3c4] feat: add gift wrap\nfatal: no remote")),
    ).toEqual([
      "task_summary: Committed: Add gift wrap. Orders carry a wrap flag, priced per parcel.",
    ]);
  });

  test("a compaction summary gives up its fixes", async () => {
    const recap =
      "1. Intent:\n   - Add reviews\n4. Errors and fixes:\n   - The view could not see `Sandbox` rows. Fixed by sharing the connection.\n5. Pending:\n   - More";
    expect(await learned(event("recap", recap))).toEqual(like(/^solution: The view could not see/));
  });
});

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
