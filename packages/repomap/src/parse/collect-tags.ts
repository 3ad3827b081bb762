import type { Node, QueryMatch } from "web-tree-sitter";
import { commentAbove, lastLineOf, signatureOf } from "./describe-node.js";
import type { Definition, Import, Reference, Tags } from "./tags.js";

const MAX_NAME_CHARACTERS = 200;
const KINDS = ["class", "function", "method", "scope"] as const;

type Captures = Partial<Record<string, Node>>;

/** A definition or scope that is still open at some point of the file. */
interface Block {
  readonly name: string;
  readonly kind: (typeof KINDS)[number];
  readonly endIndex: number;
  readonly local: boolean;
  readonly self?: string;
  /** Its place among the definitions; a scope has none. */
  readonly index?: number;
}

/** Turns the matches of a language's query into tags, nesting them by position. */
export function collectTags(matches: readonly QueryMatch[], text: string): Tags {
  const definitions: Definition[] = [];
  const references = new Map<string, Reference>();
  const imports = new Map<string, Import>();
  const open: Block[] = [];
  const lines = text.split("\n");
  const textOf = (node: Node): string =>
    text.slice(node.startIndex, Math.min(node.endIndex, node.startIndex + MAX_NAME_CHARACTERS));
  const classes = new Map<string, number>();

  for (const { captures, node, kind } of inSourceOrder(matches)) {
    while ((open.at(-1)?.endIndex ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
    const parent = open.at(-1);
    const inClass = parent?.kind === "class" || parent?.kind === "scope";
    const explicitOwner = captures.owner && textOf(captures.owner);

    if (kind && captures.name) {
      const name = textOf(captures.name);
      const local = parent !== undefined && (parent.local || !inClass);
      const index = kind === "scope" ? undefined : definitions.length;
      const self = captures.self && textOf(captures.self);
      open.push({ name, kind, local, self, index, endIndex: node.endIndex });
      if (kind === "scope") continue;
      const owner = explicitOwner ?? (inClass ? parent.name : undefined);
      if (kind === "class") classes.set(name, definitions.length);
      definitions.push({
        name,
        kind: kind === "function" && owner ? "method" : kind,
        ...(owner && { owner }),
        ...(local && { local }),
        signature: signatureOf(node, captures.name, text),
        startLine: node.startPosition.row + 1,
        endLine: lastLineOf(node),
        commentLine: commentAbove(lines, node.startPosition.row),
      });
    } else if (captures.source) {
      const found = importOf(captures, textOf);
      const key = JSON.stringify(found);
      if (!imports.has(key)) imports.set(key, { ...found, line: node.startPosition.row + 1 });
    } else {
      const name = textOf(node);
      const receiver = captures.receiver && receiverOf(textOf(captures.receiver), parent?.self);
      const outside = explicitOwner ?? (parent?.kind === "scope" ? parent.name : undefined);
      const from = outside ? classes.get(outside) : parent?.index;
      const kind = captures.call ? "calls" : "inherits";
      const key = `${kind} ${from} ${receiver} ${name}`;
      if (references.has(key)) continue;
      references.set(key, { kind, name, receiver, from, line: node.startPosition.row + 1 });
    }
  }
  return { definitions, references: [...references.values()], imports: [...imports.values()] };
}

function inSourceOrder(matches: readonly QueryMatch[]) {
  return matches
    .flatMap((match) => {
      const captures: Captures = {};
      for (const { name, node } of match.captures) captures[name] = node;
      const kind = KINDS.find((each) => captures[each]);
      if (kind && !captures.name) return [];
      const node = kind ? captures[kind] : (captures.call ?? captures.inherits ?? captures.source);
      return node ? [{ captures, node, kind }] : [];
    })
    .sort((a, b) => a.node.startIndex - b.node.startIndex || Number(!a.kind) - Number(!b.kind));
}

function importOf(captures: Captures, textOf: (node: Node) => string): Omit<Import, "line"> {
  const [source = "", member, alias] = [captures.source, captures.member, captures.alias].map(
    (node) => node && textOf(node).replace(/^["'`<]|["'`>]$/g, ""),
  );
  // A module imported by its path alone is known by the last part: Go's "gopkg.in/yaml.v3" as yaml.
  const local = alias?.includes("/") ? /([\w-]+)(?:[./]v\d+)?$/.exec(alias)?.[1] : alias;
  return {
    source: source.replace(/\/\/[^/]*@/, "//"),
    member,
    alias: captures.all ? "*" : (local?.split("::").at(-1) ?? member),
  };
}

function receiverOf(expression: string, self?: string): string {
  if (expression === self) return "self";
  if (expression.startsWith("super(")) return "super";
  return /^[A-Za-z_$\u00c0-\uffff][\w$.:\u00c0-\uffff]*$/.test(expression) ? expression : "?";
}
