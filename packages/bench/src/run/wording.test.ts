import { expect, test } from "vitest";
import { splitAnswer } from "./wording.js";

test.each([
  ["Recall used: tax-rate, m_2.", ["tax-rate", "m_2"]],
  ["**Recall used:** `tax-rate`; [m2]", ["tax-rate", "m2"]],
  ["recall used: None (nothing fitted)", []],
])("reads %s, and keeps it from counting as the answer", (line, claimed) => {
  const answer = splitAnswer(`It is 20%.\n\n${line}`);
  expect(answer.claimed).toEqual(claimed);
  expect(answer.body.trim()).toBe("It is 20%.");
});

test("tells a missing line from a claim of none", () => {
  expect(splitAnswer("It is 20%.").claimed).toBeUndefined();
});
