import type { Link, Links } from "../graph/links.js";
import { isTestFile } from "../graph/test-files.js";
import { qualifiedName } from "../parse/tags.js";
import type { Excerpt } from "./choose-excerpts.js";

const MAX_PER_LIST = 5;
/** Below this an edge is a guess between namesakes, and is not worth the reader's time. */
const MIN_WEIGHT = 0.2;

/** One line each for a symbol's callers, callees, bases, subclasses and tests. `?` marks a guess. */
export function renderNeighbours(links: Links, { file, definition }: Excerpt): string[] {
  if (!definition) return [];
  const { startLine, endLine } = definition;
  const likely = (link: Link): boolean => link.target.weight >= MIN_WEIGHT;
  const incoming = links.to({ file, definition }).filter(likely);
  const outgoing = links
    .from(file, ({ line }) => startLine <= line && line <= endLine)
    .filter(likely)
    .filter(({ target }) => !target.definition.local);

  const place = (path: string, line: number): string =>
    path === file.path ? `line ${line}` : `${path}:${line}`;
  const doubt = ({ target }: Link): string => (target.weight < 1 ? "?" : "");
  const source = (link: Link): string =>
    link.from
      ? `${qualifiedName(link.from)}${doubt(link)} (${place(link.file.path, link.line)})`
      : `${place(link.file.path, link.line)}${doubt(link)}`;
  const target = (link: Link): string => {
    const { file: at, definition: to } = link.target;
    return `${qualifiedName(to)}${doubt(link)} (${place(at.path, to.startLine)})`;
  };

  const isTest = (link: Link): boolean => isTestFile(link.file.path) && !isTestFile(file.path);
  const users = surestFirst(incoming.filter((link) => !isTest(link)));
  const tests = surestFirst(incoming.filter(isTest)).map(source);
  // A helper that everything calls tells less about this symbol than a rare one.
  const callees = outgoing
    .map((link) => ({ link, users: links.corpus.users(link.target.definition.name).length }))
    .sort((a, b) => a.users / a.link.target.weight - b.users / b.link.target.weight)
    .map(({ link }) => link);
  return [
    list("Called by", users.filter(({ kind }) => kind === "calls").map(source)),
    list("Calls", callees.filter(({ kind }) => kind === "calls").map(target)),
    list("Inherits", callees.filter(({ kind }) => kind === "inherits").map(target)),
    list("Inherited by", users.filter(({ kind }) => kind === "inherits").map(source)),
    list("Tests", tests.length > 0 ? tests : links.testsOf(file).map(({ path }) => path)),
  ].flat();
}

function surestFirst(found: readonly Link[]): Link[] {
  return found.toSorted((a, b) => b.target.weight - a.target.weight);
}

function list(label: string, items: readonly string[]): string[] {
  const distinct = [...new Set(items)];
  if (distinct.length === 0) return [];
  const more = distinct.length > MAX_PER_LIST ? ", and more" : "";
  return [`${label}: ${distinct.slice(0, MAX_PER_LIST).join(", ")}${more}`];
}
