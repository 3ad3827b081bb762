import { posix } from "node:path";
import { append } from "../append.js";
import type { Definition, Import, Reference, Tags } from "../parse/tags.js";
import type { IndexedFile } from "../tree/entry.js";

/** A definition, with the file that holds it. */
export interface Located {
  readonly file: IndexedFile;
  readonly definition: Definition;
}

interface Scope {
  readonly definitions: ReadonlyMap<string, readonly Definition[]>;
  readonly bindings: ReadonlyMap<string | undefined, Import>;
}

const scopes = new WeakMap<Tags, Scope>();

export function definitionsOf(file: IndexedFile, name: string): Located[] {
  return (
    scopeOf(file)
      .definitions.get(name)
      ?.map((definition) => ({ file, definition })) ?? []
  );
}

export function countOf(file: IndexedFile, name: string): number {
  return scopeOf(file).definitions.get(name)?.length ?? 0;
}

export function topLevel(file: IndexedFile, name: string): Located[] {
  return definitionsOf(file, name).filter(
    ({ definition }) => definition.kind !== "method" && !definition.local,
  );
}

/** The import that gives `name` its meaning in this file. */
export function bindingOf(file: IndexedFile, name: string): Import | undefined {
  return scopeOf(file).bindings.get(name);
}

/** For a binding that names no top-level definition: a static member, or a default export. */
export function standIn(module: IndexedFile, { member }: Import): Located[] {
  if (member && member !== "default") {
    return module.family === "java" ? definitionsOf(module, member) : [];
  }
  const stem = posix.parse(module.path).name.replace(/[-_]/g, "").toLowerCase();
  const all = module.digest.tags.definitions.filter(({ owner, local }) => !owner && !local);
  const named = all.filter(({ name }) => name === "exports" || name.toLowerCase() === stem);
  return (all.length === 1 ? all : named).map((definition) => ({ file: module, definition }));
}

/** The class in which a reference stands. */
export function ownerAround(file: IndexedFile, { from = -1 }: Reference): string | undefined {
  const { definitions } = file.digest.tags;
  const inner = definitions[from];
  if (inner?.kind === "class") return inner.name;
  if (!inner?.local) return inner?.owner;
  return inner.owner ?? definitions.findLast((each) => each.owner && contains(each, inner))?.owner;
}

export function contains(outer: Definition, inner: Definition): boolean {
  return outer !== inner && outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;
}

function scopeOf({ digest: { tags } }: IndexedFile): Scope {
  let scope = scopes.get(tags);
  if (!scope) {
    const definitions = new Map<string, Definition[]>();
    for (const definition of tags.definitions) append(definitions, definition.name, definition);
    const bindings = new Map(tags.imports.toReversed().map((each) => [each.alias, each]));
    scope = { definitions, bindings };
    scopes.set(tags, scope);
  }
  return scope;
}
