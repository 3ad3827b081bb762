import { expect, test } from "vitest";
import { schedule } from "../index.js";

test("warms every arm first, then lets each take every position", () => {
  const trials = schedule({ tasks: ["t"], arms: ["a", "b", "c"], replicates: 3 });
  const order = trials.map(({ arm, warmUp }) => (warmUp ? arm.toUpperCase() : arm));
  expect(order.join("")).toBe("ABC" + "abc" + "bca" + "cab");
});

test("deals cases out over the tasks, for each model, and warms no task that gets none", () => {
  const tasksOf = (cases: number) =>
    schedule({ tasks: ["x", "y", "z"], arms: ["a"], models: ["m", "n"], cases })
      .map(({ task, warmUp }) => (warmUp ? task.toUpperCase() : task))
      .join("");
  expect(tasksOf(4)).toBe("XxxYyZz".repeat(2));
  expect(tasksOf(2)).toBe("XxYy".repeat(2));
});
