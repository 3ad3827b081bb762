import { describe, expect, test } from "vitest";
import { agent, edit, event, graphOf, learned, read, run, user } from "../testing/script.js";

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

  test("terminal colours are no part of a statement", async () => {
    expect(await learned(user("Plan it"), agent(`\u001b[32m${QUEUE}\u001b[0m`))).toEqual([
      `decision: ${QUEUE}`,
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

  test("a choice that points back takes the sentence that names it", async () => {
    const reply =
      "Uploads now go straight to S3 with presigned URLs. I went this way rather than raising the timeout, since that would tie up a worker.";
    expect(await learned(user("Big uploads die"), edit("upload.py"), agent(reply))).toEqual(
      like(/^decision: Uploads now go straight to S3 .* tie up a worker\.$/),
    );
  });

  test("the request gives way where it would crowd out the fix", async () => {
    const reply =
      "`day_bounds()` built midnight with a naive `datetime.now()`, so in UTC the last order of the day landed in the next day's bucket. It takes the shop's timezone explicitly now, in both the daily and the weekly job.";
    expect(
      await learned(
        user("test_daily_report fails on CI but passes on my laptop"),
        edit("daily.py"),
        agent(reply),
      ),
    ).toEqual(like(/^solution: `day_bounds.*timezone explicitly/));
  });

  test.each([
    "Added keepalives, but the 1006 disconnects still show up in staging.",
    "Rows with duplicate emails are skipped, because we haven't decided whether to merge them.",
    "Added currencies to orders.\n\n## Next steps\n- Invoices still print a hard-coded euro sign",
    "已经用 SSE 实现了消息推送。断线重连还没做。",
  ])("%j leaves a problem open", async (reply) => {
    expect(await learned(user("Work on the service"), edit("a.ts"), agent(reply))).toContainEqual(
      expect.stringMatching(/^unresolved/),
    );
  });

  test("an opening that says what can now be done is the outcome", async () => {
    const reply = "You can now pass `accessible=true` to `/plan`. You can try it in the browser.";
    expect(await learned(user("add a filter"), edit("plan.go"), agent(reply))).toEqual(
      like(/`accessible=true` to `\/plan`\.$/),
    );
  });

  test("finding no root cause is no solution", async () => {
    const reply = "I reproduced it twice but don't have a root cause. Both runs stall after MFA.";
    expect(
      await learned(
        user("look into the flaky login spec"),
        run("npx playwright test"),
        agent(reply),
      ),
    ).toEqual(like(/^unresolved: Reported: “Look into the flaky login spec.*after MFA/));
  });

  test("an answer keeps an opening that shares no word with the question", async () => {
    const reply =
      "It's a workaround for IAM propagation. Without it `put_bucket_policy` is refused one time in five.";
    expect(
      await learned(
        user("why do we sleep after creating a bucket?"),
        read("boot.py"),
        agent(reply),
      ),
    ).toEqual(like(/IAM propagation/));
  });
});
