import { bindingOf, type Located } from "../graph/file-scope.js";
import type { Link, Links } from "../graph/links.js";
import type { Target } from "../graph/resolve-name.js";
import { isTestFile } from "../graph/test-files.js";
import { qualifiedName } from "../parse/tags.js";
import { identifiersIn } from "../terms/words.js";

const MAX_PER_LIST = 5;
/** Whoever is about to change a symbol needs its callers more than anything else. */
const MAX_CALLERS = 15;
/** Below this an edge is a guess between namesakes, and is not worth the reader's time. */
const MIN_CERTAINTY = 0.3;

/**
 * A line each for what uses a symbol, what it uses and what tests it. `?` marks a guess. With
 * `roomy`, more callers are listed.
 */
export function renderNeighbours(
  links: Links,
  symbol: Located,
  source: string,
  roomy: boolean,
): string[] {
  const { file } = symbol;
  const likely = ({ target }: Link): boolean => target.certainty >= MIN_CERTAINTY;
  const incoming = links
    .to(symbol)
    .filter(likely)
    .sort((a, b) => b.target.certainty - a.target.certainty);
  const outgoing = links.within(symbol).filter(likely);

  const place = (path: string, line: number): string =>
    path === file.path ? `line ${line}` : `${path}:${line}`;
  const doubt = ({ certainty }: Target): string => (certainty < 1 ? "?" : "");
  const user = ({ file: { path }, from, line, target }: Link): string =>
    from
      ? `${qualifiedName(from)}${doubt(target)} (${place(path, line)})`
      : place(path, line) + doubt(target);
  // A helper that everything calls tells less about this symbol than a rare one.
  const commonness = ({ definition, certainty }: Target): number =>
    links.corpus.userCount(definition.name) / certainty;
  const used = (targets: readonly Target[]): string[] =>
    targets
      .filter((to, at) => !to.definition.local && !isOverloadOf(to, targets[at - 1]))
      .sort((a, b) => commonness(a) - commonness(b))
      .map(
        (to) =>
          `${qualifiedName(to.definition)}${doubt(to)} (${place(to.file.path, to.definition.startLine)})`,
      );

  const isTest = (link: Link): boolean => isTestFile(link.file.path) && !isTestFile(file.path);
  const from = (kind: Link["kind"]): string[] =>
    incoming.filter((link) => link.kind === kind && !isTest(link)).map(user);
  const to = (kind: Link["kind"]): string[] =>
    used(outgoing.filter((link) => link.kind === kind).map(({ target }) => target));
  const tests = incoming.filter(isTest).map(user);
  const importedTypes = [...new Set(identifiersIn(source))]
    .filter((name) => bindingOf(file, name)?.member)
    .flatMap((name) => links.importedAs(file, name))
    .filter(({ definition }) => !outgoing.some(({ target }) => target.definition === definition));
  return [
    list("Called by", from("calls"), roomy ? MAX_CALLERS : MAX_PER_LIST),
    list("Calls", to("calls")),
    list("Tests", tests.length > 0 ? tests : links.testsOf(file).map(({ path }) => path)),
    list("Uses", used(importedTypes.map((each) => ({ ...each, weight: 1, certainty: 1 })))),
    list("Inherits", to("inherits")),
    list("Inherited by", from("inherits")),
  ].flat();
}

export function isOverloadOf(a: Partial<Located>, b?: Partial<Located>): boolean {
  if (!a.definition || !b?.definition || a.file !== b.file) return false;
  return qualifiedName(a.definition) === qualifiedName(b.definition);
}

function list(label: string, items: readonly string[], most = MAX_PER_LIST): string[] {
  const distinct = [...new Set(items)];
  if (distinct.length === 0) return [];
  const more = distinct.length > most ? ", and more" : "";
  return [`${label}: ${distinct.slice(0, most).join(", ")}${more}`];
}
