import { append } from "../append.js";
import type { Definition, Reference } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import { bindingOf, type Located } from "./file-scope.js";
import { fileNameOf, Layout, sharedLength } from "./layout.js";
import { IMPORTS_EVERY_NAME, Modules } from "./modules.js";
import { NameResolver, type Target } from "./resolve-name.js";
import { isTestFile, subjectNameOf } from "./test-files.js";

/** A resolved reference. */
export interface Link {
  readonly kind: Reference["kind"];
  readonly file: IndexedFile;
  /** Absent for a reference at the top of the file. */
  readonly from?: Definition;
  readonly line: number;
  readonly target: Target;
}

/** A popular name is looked for in this many files, those nearest to its definition. */
const MAX_USER_FILES = 16;
/** An edge to a name that more files use counts for less in proportion. */
const HUB_USERS = 50;

/** The graph's edges, resolved only where they are asked for. Valid for one revision of the corpus. */
export class Links {
  readonly revision: number;
  readonly #layout: Layout;
  readonly #modules: Modules;
  readonly #names: NameResolver;

  constructor(
    readonly corpus: Corpus,
    textOf: (file: string) => string | undefined,
  ) {
    this.revision = corpus.revision;
    this.#layout = new Layout(corpus, textOf);
    this.#modules = new Modules(corpus, this.#layout);
    this.#names = new NameResolver(corpus, this.#layout, this.#modules);
  }

  /** What a file refers to, or only its references that `wanted` accepts. */
  from(file: IndexedFile, wanted: (reference: Reference) => boolean = () => true): Link[] {
    const { definitions, references } = file.digest.tags;
    const links: Link[] = [];
    for (const reference of references.filter(wanted)) {
      const { kind, line } = reference;
      const from = definitions[reference.from ?? -1];
      for (const target of this.#names.resolve(file, reference)) {
        // Files with equal content may share their definitions, so the path counts too.
        const isRecursion = target.definition === from && target.file.path === file.path;
        if (!isRecursion) links.push({ kind, file, from, line, target });
      }
    }
    return links;
  }

  /** What a definition refers to. */
  within({ file, definition: { startLine, endLine } }: Located): Link[] {
    return this.from(file, ({ line }) => startLine <= line && line <= endLine);
  }

  /** What refers to a definition, under its own name or an alias. */
  to({ file, definition }: Located, maxFiles = MAX_USER_FILES): Link[] {
    const nearness = ({ path }: IndexedFile): number => sharedLength(path, file.path);
    const users = this.corpus.users(definition.name).sort((a, b) => nearness(b) - nearness(a));
    const tests = users.slice(maxFiles).filter(({ path }) => isTestFile(path));
    return [...users.slice(0, maxFiles), ...tests.slice(0, maxFiles / 4)].flatMap((user) => {
      const imports = user.digest.tags.imports.filter(({ member }) => member === definition.name);
      const names = [definition.name, ...imports.map(({ alias }) => alias)];
      return this.from(user, ({ name }) => names.includes(name)).filter(
        ({ target }) => target.definition === definition && target.file.path === file.path,
      );
    });
  }

  /** The definitions that a file has imported as `name`. */
  importedAs(file: IndexedFile, name: string): Located[] {
    return this.#modules.importedAs(file, name);
  }

  imports(file: IndexedFile): string[] {
    const files = file.digest.tags.imports.flatMap((each) => this.#modules.loadedBy(file, each));
    return [...new Set(files.map(({ path }) => path))];
  }

  /** The other files that a file imports or refers to, by the weight of those edges. Hubs weigh less. */
  dependencies(file: IndexedFile): ReadonlyMap<string, number> {
    return this.#layout.memo(`${file.path} dependencies`, () => {
      const weights = new Map<string, number>();
      const add = ({ path }: IndexedFile, weight: number, name?: string): void => {
        const rarity = name ? Math.min(1, HUB_USERS / this.corpus.userCount(name)) : 1;
        if (path !== file.path) weights.set(path, (weights.get(path) ?? 0) + weight * rarity);
      };
      for (const each of file.digest.tags.imports) {
        const loaded = this.#modules.loadedBy(file, each);
        for (const module of loaded) add(module, 1 / loaded.length, each.member);
      }
      // Guesses by name cost most of the time, and add nothing where imports are explicit.
      const isModule = IMPORTS_EVERY_NAME.has(file.family) && file.digest.tags.imports.length > 0;
      const imported = ({ name, receiver }: Reference): boolean =>
        !isModule || Boolean(bindingOf(file, receiver ?? name));
      for (const { target } of this.from(file, imported)) {
        add(target.file, target.weight, target.definition.name);
      }
      return weights;
    });
  }

  /** The file that a test is named after. Of several namesakes, one that it imports. */
  subjectOf(test: IndexedFile): string | undefined {
    const name = subjectNameOf(test.path);
    const namesakes = name ? this.#layout.endingIn(name, test.path) : [];
    if (namesakes.length <= 1) return namesakes[0];
    const used = this.dependencies(test);
    return namesakes.find((path) => used.has(path));
  }

  /** The tests that are named after a file. */
  testsOf({ path }: IndexedFile): IndexedFile[] {
    const bySubject = this.#layout.memo("tests", () => {
      const tests = new Map<string | undefined, IndexedFile[]>();
      for (const file of this.corpus.files) append(tests, subjectNameOf(file.path), file);
      return tests;
    });
    const namesakes = bySubject.get(fileNameOf(path)) ?? [];
    return namesakes.filter((test) => this.subjectOf(test) === path);
  }
}
