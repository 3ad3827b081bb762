import { expect, test } from "vitest";
import { passagesOfMemory, passagesOfPrompt } from "./index.js";

test("embeds a memory's summary, and its summary with file names and detail", () => {
  const memory = {
    title: "Tax is an integer.",
    text: "Floats\nlost cents.",
    files: ["src/cart.js"],
  };
  expect(passagesOfMemory(memory)).toEqual([
    "Tax is an integer.",
    "Tax is an integer. (cart.js) Floats lost cents.",
  ]);
});

test("embeds a one-line prompt once, and only the opening of a long one", () => {
  expect(passagesOfPrompt("why no Redis?")).toEqual(["why no Redis?"]);
  expect(passagesOfPrompt(`Look:\n${"word ".repeat(1e6)}`).map((text) => text.length)).toEqual([
    5, 500,
  ]);
});

test.each([
  "为什么不用Redis？",
  "ジョブキュー",
  "작업 대기열",
  "Почему не Redis",
  "Cambia el color de los enlaces",
  "123 ?!",
  "",
])("embeds nothing of text that is not English: %s", (prompt) =>
  expect(passagesOfPrompt(prompt)).toEqual([]),
);
