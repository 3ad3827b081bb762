import { posix } from "node:path";
import type { Definition, Reference } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import { BUILT_IN_METHODS } from "./built-in-methods.js";
import {
  bindingOf,
  contains,
  countOf,
  definitionsOf,
  type Located,
  ownerAround,
  topLevel,
} from "./file-scope.js";
import type { Layout } from "./layout.js";
import { FOLDER_SCOPED, IMPORTS_EVERY_NAME, type Modules } from "./modules.js";
import { isTestFile } from "./test-files.js";

/** What a name may refer to. The weights of one reference's targets add up to 1 at most. */
export interface Target extends Located {
  readonly weight: number;
  /** The weight of all its overloads together: how surely it is a symbol of this name and file. */
  readonly certainty: number;
}

/** How far a match is trusted when no import or scope proves it. No measurement has chosen these. */
const IMPORTED_FILE_WEIGHT = 0.7;
const NAME_ONLY_WEIGHT = 0.4;
/** A name that more files define says nothing about which one is meant. */
const MAX_NAMESAKES = 4;
/** Nor does one with this many definitions, which would also make the edges grow with its square. */
const MAX_TARGETS = 50;
const MAX_ANCESTORS = 5;
const SELF = new Set(["self", "this", "cls", "Self", "$this", "static"]);
const PARENT = new Set(["super", "base", "parent"]);
/** Languages in which a bare call may be a method of the enclosing class. */
const IMPLICIT_SELF = new Set(["java", "csharp", "cpp", "ruby"]);
/** Languages in which a class lies wholly in one file. */
const CLOSED_CLASSES = new Set(["python", "javascript", "java"]);
/** Languages in which `a.b()` is a method unless `a` was imported. */
const IMPORTS_EVERY_MODULE = new Set(["python", "javascript", "go"]);

/** Finds what references mean: by scope, then through imports, and last by name alone. */
export class NameResolver {
  constructor(
    private readonly corpus: Corpus,
    private readonly layout: Layout,
    private readonly modules: Modules,
  ) {}

  resolve(file: IndexedFile, reference: Reference): Target[] {
    const { name, receiver } = reference;
    if (receiver === undefined) return this.#bare(file, reference);
    const binding = bindingOf(file, receiver);
    if (binding ? this.modules.loadedBy(file, binding).length === 0 : !this.#isDefined(name))
      return [];

    if (SELF.has(receiver) || PARENT.has(receiver)) {
      const members = this.#members(file, ownerAround(file, reference), name, PARENT.has(receiver));
      if (members.length > 0 || receiver === "super") return share(members, 1);
    }
    // Rust can name a module in place, as in `crate::tax::rate()`.
    const module = binding ?? (file.family === "rust" ? { source: receiver } : undefined);
    const modules = module ? this.modules.boundTo(file, module) : [];
    const inModule = modules.flatMap((each) => this.modules.exported(each, name));
    if (inModule.length > 0) return share(inModule, 1);
    const classes = this.#inScope(file, receiver.split(/[.:]/).at(-1) ?? receiver);
    const statics = classes.flatMap((at) => this.#members(at.file, at.definition.name, name));
    return statics.length > 0 ? share(statics, 1) : this.#byName(file, reference);
  }

  #bare(file: IndexedFile, reference: Reference): Target[] {
    const { kind, name } = reference;
    const inner = file.digest.tags.definitions[reference.from ?? -1];
    const owner =
      kind === "calls" && IMPLICIT_SELF.has(file.family ?? "") && ownerAround(file, reference);
    // A member with its class's name is a constructor, and the class says more.
    const members = owner
      ? this.#members(file, owner, name).filter((m) => m.definition.owner !== name)
      : [];
    const found = (members.length > 0 ? members : this.#inScope(file, name, inner)).filter(
      ({ definition }) => kind === "calls" || definition.kind === "class",
    );
    if (found.length > 0) return share(found, 1);
    // In a module, a name that was not imported is a variable or a built-in.
    const isModule = IMPORTS_EVERY_NAME.has(file.family) && file.digest.tags.imports.length > 0;
    return isModule || bindingOf(file, name) ? [] : this.#byName(file, reference);
  }

  #inScope(file: IndexedFile, name: string, inside?: Definition): Located[] {
    const own = definitionsOf(file, name).filter(({ definition }) => definition.kind !== "method");
    const nested = own.filter(({ definition }) => inside && contains(inside, definition));
    const binding = bindingOf(file, name);
    if (nested.length > 0) return nested;
    if (own.length > 0 && !binding) return own;
    const imported = this.modules.importedAs(file, name);
    if (imported.length > 0 || binding || !FOLDER_SCOPED.has(file.family)) return imported;
    const folder = posix.dirname(file.path);
    return this.#definers(file, name)
      .filter(({ path }) => posix.dirname(path) === folder)
      .flatMap((sibling) => topLevel(sibling, name));
  }

  /** A class's methods called `name`, or failing that its nearest base's. */
  #members(file: IndexedFile, owner = "", name: string, basesOnly = false, hops = 0): Located[] {
    if (!owner || hops > MAX_ANCESTORS || !this.#isDefined(name)) return [];
    const membersIn = (each: IndexedFile): Located[] =>
      definitionsOf(each, name).filter(({ definition }) => definition.owner === owner);
    if (!basesOnly) {
      const own = membersIn(file);
      if (own.length > 0) return own;
      const closed = CLOSED_CLASSES.has(file.family ?? "");
      const elsewhere = closed ? [] : this.#definers(file, `${owner}.${name}`);
      if (elsewhere.length === 1) return elsewhere.flatMap(membersIn);
    }
    for (const base of this.#bases(file, owner)) {
      const found = this.#members(base.file, base.definition.name, name, false, hops + 1);
      if (found.length > 0) return found;
    }
    return [];
  }

  #bases(file: IndexedFile, owner: string): Target[] {
    const { definitions, references } = file.digest.tags;
    return this.layout.search(`${file.path} bases of ${owner}`, () =>
      references
        .filter(({ kind, from = -1 }) => kind === "inherits" && definitions[from]?.name === owner)
        .flatMap((reference) => this.resolve(file, reference))
        .filter(({ weight }) => weight === 1),
    );
  }

  #byName(file: IndexedFile, { kind, name, receiver }: Reference): Target[] {
    if (!this.#isDefined(name) || (receiver && BUILT_IN_METHODS.has(name))) return [];
    const imported = this.layout.memo(`${file.path} imports`, () => {
      const all = file.digest.tags.imports.flatMap((each) => this.modules.loadedBy(file, each));
      return new Set([file, ...all].map(({ path }) => unitOf(path)));
    });
    const files = this.#definers(file, name);
    const near = files.filter(({ path }) => imported.has(unitOf(path)));
    const candidates = near.length > 0 ? near : files;
    if (candidates.length > MAX_NAMESAKES) return [];
    if (candidates.some((each) => countOf(each, name) > MAX_TARGETS)) return [];
    const onObject =
      receiver !== undefined &&
      IMPORTS_EVERY_MODULE.has(file.family ?? "") &&
      !bindingOf(file, receiver) &&
      !bindingOf(file, receiver.split(".")[0] ?? "");
    const found = candidates
      .filter(({ path }) => !isTestFile(path) || isTestFile(file.path))
      .flatMap((each) => definitionsOf(each, name))
      .filter(({ definition: { local, owner, kind: found } }) =>
        local ? false : kind === "inherits" ? found === "class" : receiver || !owner,
      )
      .filter(({ definition }) => !onObject || isProperty(definition));
    return share(found, near.length > 0 ? IMPORTED_FILE_WEIGHT : NAME_ONLY_WEIGHT);
  }

  #isDefined(name: string): boolean {
    return this.corpus.definers(name).length > 0;
  }

  #definers({ family }: IndexedFile, name: string): IndexedFile[] {
    return this.corpus
      .definers(name)
      .map((path) => this.corpus.get(path))
      .filter((each): each is IndexedFile => each !== undefined && each.family === family);
  }
}

function share(found: readonly Located[], weight: number): Target[] {
  if (found.length > MAX_TARGETS) return [];
  const overloads = new Map<string, number>();
  const keyOf = ({ file, definition }: Located): string => `${file.path}#${definition.owner}`;
  for (const each of found) overloads.set(keyOf(each), (overloads.get(keyOf(each)) ?? 0) + 1);
  return found.map((each) => ({
    file: each.file,
    definition: each.definition,
    weight: weight / found.length,
    certainty: (weight * (overloads.get(keyOf(each)) ?? 1)) / found.length,
  }));
}

/** A member of a class, or a function that is assigned to an object: `app.start = function`. */
function isProperty({ kind, owner, name, signature }: Definition): boolean {
  return kind === "method" || owner !== undefined || signature.includes(`.${name}`);
}

/** Without its extension, so that a C header stands for the file that implements it. */
function unitOf(path: string): string {
  return path.slice(0, path.lastIndexOf("."));
}
