import fc from "fast-check";
import { expect, test } from "vitest";
import { analyzer, parsePrompt } from "./index.js";

const termsOf = (title: string) => analyzer.termsOf({ title, text: "", files: [] });
const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme" }),
  fc.string(),
);
const fuzz = { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

test("finds an identifier by its words and as a whole, in any casing style", () => {
  expect(termsOf("claimJob")).toEqual(["claim", "job", "claimjob"]);
  expect(termsOf("CLAIM_JOB")).toEqual(termsOf("claimJob"));
  expect(termsOf("HTTPServer")).toEqual(["http", "server", "httpserver"]);
});

test("matches inflections, accents and full-width letters", () => {
  expect(termsOf("rounded totals café Ｒｅｄｉｓ")).toEqual(termsOf("rounding total cafe redis"));
});

test("splits Chinese, Japanese and Korean into pairs, apart from adjoining Latin words", () => {
  expect(termsOf("消息队列Kafka")).toEqual(["消息", "息队", "队列", "kafka"]);
  expect(termsOf("キュー")).toEqual(["キュ", "ュー"]);
  expect(termsOf("결제를")).toContain("결제");
});

test("splits an ASCII word alike whether or not other characters touch it", () => {
  const word = fc.stringMatching(/^[A-Za-z0-9_.:-]{1,30}$/);
  fc.assert(
    fc.property(word, (text) => void expect(termsOf(`“${text}”`)).toEqual(termsOf(text))),
    fuzz,
  );
});

test("reads only the opening of a huge memory", () => {
  const terms = analyzer.termsOf({
    title: "Log",
    text: `${"noise ".repeat(1e5)}needle`,
    files: [],
  });
  expect(terms).not.toContain("needl");
  expect(terms.length).toBeLessThan(500);
});

test("never yields search syntax, and searches only for terms that it would index", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      for (const term of termsOf(text)) expect(term).toMatch(/^[\p{L}\p{M}\p{N}]+$/u);
      expect(termsOf(text)).toEqual(expect.arrayContaining([...parsePrompt(text).terms]));
    }),
    fuzz,
  );
});

test.each([
  ["words", Array.from({ length: 600_000 }, (_, n) => `word${n}`).join(" ")],
  ["one word", "a".repeat(5e6)],
  ["brackets", "[run ".repeat(1e6)],
  ["one identifier", "a_b.".repeat(1e6)],
  ["Chinese", "队列".repeat(1e6)],
])("bounds a prompt of megabytes of %s, and keeps both its ends", (_, pasted) => {
  const { text, terms } = parsePrompt(`About Kafka: ${pasted} and why Redis?`);
  expect(text.length).toBeLessThan(2100);
  expect(terms.length).toBeLessThanOrEqual(48);
  expect(terms).toEqual(expect.arrayContaining(["kafka", "redi"]));
});

test.each(["[run 3f9a1c0e7b2d]", "[run abcdefabcdef]", "[run 123456789012]"])(
  "reads a prompt alike with the tag %s",
  (tag) => {
    expect(parsePrompt(`why no Redis?\n\n${tag}`)).toEqual(parsePrompt("why no Redis?"));
  },
);
