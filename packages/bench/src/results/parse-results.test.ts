import fc from "fast-check";
import { expect, test } from "vitest";
import { BenchError, parseResults } from "../index.js";
import { FUZZ, pairs } from "../testing/samples.js";

const rows = pairs([{}, { costUsd: null }]);
const [first, second] = rows.map((row) => JSON.stringify(row));

test("reads past a byte-order mark, blank lines, unknown keys and nulls", () => {
  const padded = JSON.stringify({ ...rows[0], model: null, mood: "fine" });
  expect(parseResults(`\ufeff${padded}\r\n\r\n${second}`)).toEqual(rows);
});

test("takes a name for the same however its accents are composed", () => {
  expect(parseResults(JSON.stringify({ ...rows[0], task: "cafe\u0301 " }))[0].task).toBe(
    "caf\u00e9",
  );
});

test.each([
  [second.slice(0, 30), "line 2: this is not one whole JSON object"],
  [JSON.stringify({ ...rows[1], turns: undefined }), "line 2: turns: is missing"],
  [JSON.stringify({ ...rows[1], costUsd: "0.5" }), "line 2: costUsd: expected number"],
  [JSON.stringify({ ...rows[1], delivered: "false" }), "line 2: delivered: expected boolean"],
])("names the line and the field of a bad row (case %#)", (line, message) => {
  expect(() => parseResults(`${first}\n${line}\n`)).toThrow(message);
});

test("returns a row or its own error, whatever a field holds", () => {
  const field = fc.constantFrom(...Object.keys(rows[0]), "tokens", "role", "__proto__");
  const property = fc.property(field, fc.jsonValue(), (key, value) => {
    let parsed: unknown;
    try {
      parsed = parseResults(JSON.stringify({ ...rows[0], [key]: value }));
    } catch (error) {
      return error instanceof BenchError && error.message.includes(key);
    }
    return Array.isArray(parsed) && parsed[0].turns >= 0;
  });
  fc.assert(property, FUZZ);
});
