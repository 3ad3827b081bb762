import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../testing/samples.js";
import { pinRepository } from "./pin-repository.js";

const env = { PATH: process.env.PATH };
const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, env, encoding: "utf8" }).trim();
function copyOf(source: string, without = folderWith()) {
  const copy = folderWith();
  return { copy, commit: pinRepository(source, copy, { env, without }) };
}

test("gives a plain folder the same commit every time, whatever results it holds", () => {
  const withResults = folderWith({ "a.js": "1", "out/results.ndjson": "{}" });
  const { commit } = copyOf(withResults, path.join(withResults, "out"));
  expect(copyOf(folderWith({ "a.js": "1" })).commit).toBe(commit);
  expect(copyOf(folderWith({ "a.js": "2" })).commit).not.toBe(commit);
});

test("copies a repository's HEAD, without its remotes or uncommitted files", () => {
  const source = copyOf(folderWith({ "a.js": "1" }));
  git(source.copy, "remote", "add", "origin", "https://example.com/shop.git");
  writeFileSync(path.join(source.copy, ".env"), "secret");

  const { copy, commit } = copyOf(source.copy);
  expect(commit).toBe(source.commit);
  expect(readdirSync(copy)).toEqual([".git", "a.js"]);
  expect(git(copy, "remote")).toBe("");
});
