import path from "node:path";
import { JAVASCRIPT, TSX, TYPESCRIPT } from "./javascript.js";
import type { Language } from "./language.js";
import { CSHARP, JAVA } from "./managed.js";
import { BASH, PHP, PYTHON, RUBY } from "./scripting.js";
import { C_AND_CPP, GO, RUST } from "./systems.js";

export const BUILT_IN_LANGUAGES: readonly Language[] = [
  ...[TYPESCRIPT, TSX, JAVASCRIPT],
  ...[PYTHON, RUBY, PHP, BASH],
  ...[GO, RUST, C_AND_CPP],
  ...[JAVA, CSHARP],
];

const INTERPRETERS: Readonly<Record<string, string>> = {
  sh: ".sh",
  bash: ".sh",
  python: ".py",
  node: ".js",
  ruby: ".rb",
  php: ".php",
};

/** Chooses by extension, or for a script without one by its `#!` line. Later languages win. */
export function chooseLanguage(
  languages: readonly Language[],
  file: string,
  text: string,
): Language | undefined {
  const interpreter = /^#!.{0,80}?\b(sh|bash|python|node|ruby|php)[\d.]*\b/.exec(text)?.[1];
  const extension = path.posix.extname(file).toLowerCase() || INTERPRETERS[interpreter ?? ""];
  return languages.findLast(({ extensions }) => extensions.includes(extension ?? ""));
}
