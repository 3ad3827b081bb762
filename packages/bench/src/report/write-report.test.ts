import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { summarize, writeReport } from "../index.js";
import { folderWith, pairs } from "../testing/samples.js";

const read = (folder: string, name: string) => readFileSync(path.join(folder, name), "utf8");
const page = (rows) => readFileSync(writeReport(folderWith(), summarize(rows)), "utf8");
const NOISE = [0.9, 1.1, 1.3].map((costUsd) => [{ clientVersion: "9.9.9" }, { costUsd }]);

test("gives success first, says when there is no difference, and what would settle it", () => {
  const text = page(pairs(...NOISE));
  expect(text).toMatch(/Success:[\s\S]*Cost: no significant difference.*About 34 pairs/);
  expect(text).toContain("Client: 9.9.9");
});

test("says what an offline run cannot measure", () => {
  expect(page(pairs([{ offline: true }, { offline: true }]))).toContain("cannot measure turns");
});

test("draws each pair in each panel, and takes the chart away when the verdict turns invalid", () => {
  const folder = folderWith();
  writeReport(folder, summarize(pairs(...NOISE)));
  expect(read(folder, "differences-1.svg").match(/<circle cx="\d/g)).toHaveLength(9);

  writeReport(folder, summarize(pairs(...NOISE, [{}, { delivered: false }])));
  expect(readdirSync(folder)).toEqual(["report.md", "summary.json"]);
  expect(read(folder, "report.md")).toContain("INVALID");
  expect(read(folder, "report.md")).not.toMatch(/Cost|Success/);
  expect(JSON.parse(read(folder, "summary.json")).validity).toBe("invalid");
});

test("keeps names as text in the page and the chart", () => {
  const name = "<script>|[a](b)\n# x";
  const folder = folderWith();
  writeReport(folder, summarize(pairs([{ task: name }, { task: name, arm: name }])));
  expect(read(folder, "report.md")).toContain(String.raw`| \<script\>\|[a\](b) # x |`);
  expect(read(folder, "differences-1.svg")).not.toContain("<script");
});

test("asks for the baseline when no arm looks like one", () => {
  expect(() => summarize(pairs([{ arm: "a" }, { arm: "b" }]))).toThrow("Name the baseline");
});
