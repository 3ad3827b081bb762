import { posix } from "node:path";

const ABSOLUTE = /^(\/|~|[a-z]:\/)/i;
const CLIENT_WORKTREE = /^\.claude\/worktrees\/[^/]+\/?/;
const INSTRUCTION_FILE = /(^|[\\/ ])((CLAUDE|AGENTS)(\.\w+)?|MEMORY)\.md$|\.claude[\\/]rules[\\/]/i;
const RELATIVE_PATH =
  /(?<![\w/.~@:-])[a-z_][\w-]*\/(?:[\w.-]+\/)*[\w-]+(?:\.[a-z]{1,6})+(?![\w/])/g;
const TEST_FILE = /(^|\/)(tests?|spec|__tests__|e2e)\/|(^|\/)test_|[._-](test|spec)\.\w+$/;

/** `file` relative to the innermost root that holds it, with forward slashes. Any system's paths. */
export function relativeTo(
  roots: readonly string[],
  file: string,
  cwd = roots[0] ?? ".",
): string | undefined {
  const target = slashed(file);
  const absolute = ABSOLUTE.test(target) ? target : posix.join(slashed(cwd), target);
  const [prefix] = roots
    .map((root) => slashed(`${root}/`))
    .filter((root) => `${absolute}/`.startsWith(root))
    .sort((a, b) => b.length - a.length);
  return prefix && absolute.slice(prefix.length).replace(CLIENT_WORKTREE, "");
}

/** The files that a statement names: any of `known`, and any other by its path in the project. */
export function namedIn(statement: string, known: readonly string[]): string[] {
  const names = new Set(statement.match(/[\w.@-]+/g)?.map((name) => name.replace(/\.$/, "")));
  const found = known.filter((file) => names.has(posix.basename(file)));
  const paths = [...statement.matchAll(RELATIVE_PATH)].map(([file]) => file);
  const others = paths.filter((file) => !found.some((other) => other.endsWith(file)));
  return [...new Set([...found, ...others])];
}

export function isInstructionFile(file: string): boolean {
  return INSTRUCTION_FILE.test(file);
}

export function isTestFile(file: string): boolean {
  return TEST_FILE.test(file);
}

/** Scratch files, and the plans and notes that a client keeps for itself. */
export function isScratch(file: string): boolean {
  return /^(\/private)?\/(tmp|var\/folders)\/|\/\.(claude|codex)\//.test(slashed(file));
}

function slashed(file: string): string {
  const forward = file.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  return posix.normalize(forward);
}
