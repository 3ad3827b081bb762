import { posix } from "node:path";
import type { Definition, Import, Reference } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import type { Layout } from "./layout.js";
import { resolveModule, submoduleOf } from "./resolve-module.js";
import { isTestFile } from "./test-files.js";

/** A definition, with the file that holds it. */
export interface Located {
  readonly file: IndexedFile;
  readonly definition: Definition;
}

/** What a name may refer to. The weights of one reference's targets add up to 1 at most. */
export interface Target extends Located {
  readonly weight: number;
}

/** How far a match is trusted when no import or scope proves it. No measurement has chosen these. */
const IMPORTED_FILE_WEIGHT = 0.7;
const NAME_ONLY_WEIGHT = 0.4;
/** A name that more files define says nothing about which one is meant. */
const MAX_NAMESAKES = 4;
const MAX_HOPS = 5;
const SELF = new Set(["self", "this", "cls", "Self", "$this", "static"]);
const PARENT = new Set(["super", "base", "parent"]);
/** Languages in which a bare call may be a method of the enclosing class. */
const IMPLICIT_SELF = new Set(["java", "csharp", "cpp", "ruby"]);
/** Languages in which the files of a folder see each other. */
const FOLDER_SCOPED = new Set(["go", "java", "csharp", "php"]);
/** Methods of built-in types, for which a namesake in the tree is nearly always a coincidence. */
const BUILT_IN_METHODS = new Set(
  "add append call clear close copy count delete entries extend filter find forEach format get has index insert items join keys length map match next open pop push read remove replace set size slice sort split strip test then toString update values write".split(
    " ",
  ),
);

/** Finds what references mean: by scope, then through imports, and last by name alone. */
export class NameResolver {
  constructor(
    private readonly corpus: Corpus,
    private readonly layout: Layout,
  ) {}

  resolve(file: IndexedFile, reference: Reference): Target[] {
    const { name, receiver } = reference;
    if (receiver === undefined) return this.#bare(file, reference);
    const owner = ownerAround(file, reference);
    if (owner && (SELF.has(receiver) || PARENT.has(receiver))) {
      const members = this.#members(file, owner, name, PARENT.has(receiver));
      if (members.length > 0 || PARENT.has(receiver)) return share(members, 1);
    }

    const binding = bindingOf(file, receiver);
    if (binding && this.imported(file, binding).length === 0) return [];
    const modules = this.#modules(file, binding ?? pathImport(file, receiver));
    const inModule = modules.flatMap((module) => this.#exported(module, name, 0));
    if (inModule.length > 0) return share(inModule, 1);
    const classes = this.#inScope(file, receiver.split(/[.:]/).at(-1) ?? receiver);
    const statics = classes.flatMap((at) => this.#members(at.file, at.definition.name, name));
    return statics.length > 0 ? share(statics, 1) : this.#byName(file, reference);
  }

  /** The files that an import loads. */
  imported(file: IndexedFile, { source, member }: Import): IndexedFile[] {
    const submodule = member && submoduleOf(file.family, source, member);
    const whole = submodule ? this.#files(file, submodule) : [];
    return whole.length > 0 ? whole : this.#files(file, source);
  }

  #bare(file: IndexedFile, reference: Reference): Target[] {
    const { kind, name } = reference;
    const owner = kind === "calls" && IMPLICIT_SELF.has(file.family ?? "");
    const members = owner ? this.#members(file, ownerAround(file, reference), name) : [];
    const inner = file.digest.tags.definitions[reference.from ?? -1];
    const found = (members.length > 0 ? members : this.#inScope(file, name, inner)).filter(
      ({ definition }) => kind === "calls" || definition.kind === "class",
    );
    if (found.length > 0) return share(found, 1);
    return bindingOf(file, name) ? [] : this.#byName(file, reference);
  }

  #inScope(file: IndexedFile, name: string, inside?: Definition): Located[] {
    const own = definitionsOf(file, name).filter(({ definition }) => definition.kind !== "method");
    const nested = own.filter(({ definition }) => inside && contains(inside, definition));
    const visible = own.filter(({ definition }) => definition !== inside || !bindingOf(file, name));
    if (visible.length > 0) return nested.length > 0 ? nested : visible;
    const imported = this.#throughImports(file, name, 0);
    if (imported.length > 0 || bindingOf(file, name)) return imported;
    if (!FOLDER_SCOPED.has(file.family ?? "")) return [];
    const folder = posix.dirname(file.path);
    return this.#definers(file, name)
      .filter(({ path }) => posix.dirname(path) === folder)
      .flatMap((sibling) => topLevel(sibling, name));
  }

  /** What a module offers under `name`, which it may have imported in turn. */
  #exported(file: IndexedFile, name: string, hops: number): Located[] {
    const own = topLevel(file, name);
    const reexports = !FOLDER_SCOPED.has(file.family ?? "") && hops < MAX_HOPS;
    if (own.length > 0 || !reexports) return own;
    return this.layout.memo(`${file.path} exports ${name} ${hops}`, () =>
      this.#throughImports(file, name, hops + 1),
    );
  }

  #throughImports(file: IndexedFile, name: string, hops: number): Located[] {
    const binding = bindingOf(file, name);
    if (!binding && this.corpus.definers(name).length === 0) return [];
    const imports = binding ? [binding] : file.digest.tags.imports.filter((i) => i.alias === "*");
    const wanted = binding?.member ?? name;
    const found = imports
      .flatMap(({ source }) => this.#files(file, source))
      .flatMap((module) => {
        const exported = this.#exported(module, wanted, hops);
        return binding && exported.length === 0 ? standIn(module, binding) : exported;
      });
    return [...new Map(found.map((each) => [each.definition, each])).values()];
  }

  /** A class's methods called `name`, or failing that its nearest base's. */
  #members(file: IndexedFile, owner = "", name: string, basesOnly = false, hops = 0): Located[] {
    if (!owner || hops > MAX_HOPS || this.corpus.definers(name).length === 0) return [];
    const membersIn = (each: IndexedFile): Located[] =>
      definitionsOf(each, name).filter(({ definition }) => definition.owner === owner);
    if (!basesOnly) {
      const own = membersIn(file);
      if (own.length > 0) return own;
      const spansFiles = file.family !== "python" && file.family !== "javascript";
      const elsewhere = spansFiles ? this.#definers(file, `${owner}.${name}`) : [];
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
        .flatMap((reference) => this.resolve(file, reference)),
    );
  }

  #byName(file: IndexedFile, { kind, name, receiver }: Reference): Target[] {
    if (receiver && BUILT_IN_METHODS.has(name)) return [];
    const fits = ({ definition }: Located): boolean =>
      !definition.local &&
      (kind === "inherits" ? definition.kind === "class" : receiver || !definition.owner) !== false;
    const files = this.#definers(file, name).filter(
      (each) => isTestFile(file.path) || !isTestFile(each.path),
    );
    const imported = this.layout.memo(`${file.path} imports`, () => {
      const all = file.digest.tags.imports.flatMap((each) => this.imported(file, each));
      return new Set([file, ...all].map(({ path }) => withoutExtension(path)));
    });
    // Without the extension, a C header stands for the file that implements it.
    const near = files.filter(({ path }) => imported.has(withoutExtension(path)));
    const candidates = near.length > 0 ? near : files;
    if (candidates.length > MAX_NAMESAKES) return [];
    const found = candidates.flatMap((each) => definitionsOf(each, name)).filter(fits);
    return share(found, near.length > 0 ? IMPORTED_FILE_WEIGHT : NAME_ONLY_WEIGHT);
  }

  #modules(file: IndexedFile, binding: Import | undefined): IndexedFile[] {
    if (!binding?.member) return binding ? this.#files(file, binding.source) : [];
    const submodule = submoduleOf(file.family, binding.source, binding.member);
    return submodule ? this.#files(file, submodule) : [];
  }

  #files(file: IndexedFile, source: string): IndexedFile[] {
    return this.layout.memo(`${file.path} module ${source}`, () =>
      resolveModule(this.layout, file, source).flatMap((path) => this.corpus.get(path) ?? []),
    );
  }

  #definers({ family }: IndexedFile, name: string): IndexedFile[] {
    return this.corpus
      .definers(name)
      .flatMap((path) => this.corpus.get(path) ?? [])
      .filter((each) => each.family === family);
  }
}

function bindingOf(file: IndexedFile, name: string): Import | undefined {
  return file.digest.tags.imports.find(({ alias }) => alias === name);
}

/** Rust can name a module in place, as in `crate::tax::rate()`. */
function pathImport({ family }: IndexedFile, receiver: string): Import | undefined {
  return family === "rust" ? { source: receiver } : undefined;
}

/** For a binding that names no top-level definition: a static member, or a default export. */
function standIn(module: IndexedFile, { member }: Import): Located[] {
  if (member && member !== "default") {
    return module.family === "java" ? definitionsOf(module, member) : [];
  }
  const stem = posix.basename(withoutExtension(module.path)).replace(/[-_]/g, "").toLowerCase();
  const all = module.digest.tags.definitions.filter(({ owner, local }) => !owner && !local);
  const named = all.filter(({ name }) => name === "exports" || name.toLowerCase() === stem);
  return (all.length === 1 ? all : named).map((definition) => ({ file: module, definition }));
}

function definitionsOf(file: IndexedFile, name: string): Located[] {
  return file.digest.tags.definitions
    .filter((definition) => definition.name === name)
    .map((definition) => ({ file, definition }));
}

function topLevel(file: IndexedFile, name: string): Located[] {
  return definitionsOf(file, name).filter(
    ({ definition }) => definition.kind !== "method" && !definition.local,
  );
}

function ownerAround(file: IndexedFile, { from = -1 }: Reference): string | undefined {
  const { definitions } = file.digest.tags;
  const inner = definitions[from];
  if (!inner) return undefined;
  if (inner.kind === "class") return inner.name;
  return inner.owner ?? definitions.findLast((each) => each.owner && contains(each, inner))?.owner;
}

function contains(outer: Definition, inner: Definition): boolean {
  return outer !== inner && outer.startLine <= inner.startLine && inner.endLine <= outer.endLine;
}

function share(found: readonly Located[], weight: number): Target[] {
  return found.map((each) => ({ ...each, weight: weight / found.length }));
}

function withoutExtension(file: string): string {
  return file.replace(/\.[^./]*$/, "");
}
