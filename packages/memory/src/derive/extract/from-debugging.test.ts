import { describe, expect, test } from "vitest";
import { agent, edit, event, fail, graphOf, learned, read, run, user } from "../testing/script.js";

const like = (...patterns: RegExp[]) => patterns.map((pattern) => expect.stringMatching(pattern));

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

  test("a diagnosis that the user denies goes once the agent gives way", async () => {
    const guess = [
      user("checkout is broken"),
      read("pay.ts"),
      agent("The cause is the new fraud check, which calls Sift synchronously."),
    ];
    expect(await learned(...guess)).toEqual(like(/fraud check/));
    expect(await learned(...guess, user("no, that's off"), agent("You're right."))).toEqual([]);
  });

  test("whatever the agent goes on to revert is a dead end", async () => {
    expect(
      await learned(
        user("speed up the planner"),
        edit("astar.go"),
        agent("Parallel expansion lost 30 ms to lock contention. Reverting that."),
        edit("astar.go"),
        agent("Done."),
      ),
    ).toEqual(like(/^fact: Dead end: Parallel expansion/));
  });

  test("a way that was ruled out along the road is a dead end", async () => {
    expect(
      await learned(
        user("shrink the image"),
        edit("Dockerfile"),
        agent("Alpine is a no-go: pyarrow ships no musl wheels."),
        edit("Dockerfile"),
        agent("Done."),
      ),
    ).toEqual(like(/^fact: Dead end: Alpine.*musl/));
  });
});
