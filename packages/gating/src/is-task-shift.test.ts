import { expect, test } from "vitest";
import { isTaskShift } from "./index.js";

const TASK = [
  "Move the job queue from Redis to Postgres",
  "ok",
  "Add a retry limit for failed jobs",
];
const ELSEWHERE = "Make the footer links darker on the pricing page";

test("a prompt on another subject starts a task", () => {
  expect(isTaskShift(ELSEWHERE, TASK)).toBe(true);
});

test("a prompt on the same subject does not", () => {
  expect(isTaskShift("Record how long each job waits in the queue", TASK)).toBe(false);
});

test.each(["yes, go on", "thanks, now run the tests and commit", "and the index?", "好的，继续"])(
  "the follow-up %s does not, however distant its embedding",
  (prompt) => expect(isTaskShift(prompt, TASK, { similarities: [-1] })).toBe(false),
);

test("nothing shifts from a task that has no subject yet", () => {
  expect(isTaskShift(ELSEWHERE, ["hello"])).toBe(false);
});

test("with embeddings, the distance to the nearest prompt is held against the threshold", () => {
  const similarities = [0.1, 0.6];
  expect(isTaskShift(ELSEWHERE, TASK, { similarities, threshold: 0.45 })).toBe(false);
  expect(isTaskShift(ELSEWHERE, TASK, { similarities, threshold: 0.35 })).toBe(true);
});
