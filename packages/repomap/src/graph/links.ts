import type { Definition, Reference } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import { Layout, sharedLength } from "./layout.js";
import { type Located, NameResolver, type Target } from "./resolve-name.js";
import { subjectNameOf } from "./test-files.js";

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
const MAX_USER_FILES = 60;

/** The graph's edges, resolved only where they are asked for. Valid for one revision of the corpus. */
export class Links {
  readonly revision: number;
  readonly #layout: Layout;
  readonly #names: NameResolver;

  constructor(
    readonly corpus: Corpus,
    textOf: (file: string) => string | undefined,
  ) {
    this.revision = corpus.revision;
    this.#layout = new Layout(corpus, textOf);
    this.#names = new NameResolver(corpus, this.#layout);
  }

  /** What a file refers to, or only its references that `wanted` accepts. */
  from(file: IndexedFile, wanted: (reference: Reference) => boolean = () => true): Link[] {
    const { definitions, references } = file.digest.tags;
    return references.filter(wanted).flatMap((reference) => {
      const { kind, line } = reference;
      const from = definitions[reference.from ?? -1];
      return this.#names
        .resolve(file, reference)
        .filter(({ definition }) => definition !== from)
        .map((target) => ({ kind, file, from, line, target }));
    });
  }

  /** What refers to a definition, under its own name or an alias. */
  to({ file, definition }: Located, maxFiles = MAX_USER_FILES): Link[] {
    const users = nearestFirst(this.corpus.users(definition.name), file.path);
    return users.slice(0, maxFiles).flatMap((user) => {
      const imports = user.digest.tags.imports.filter(({ member }) => member === definition.name);
      const names = [definition.name, ...imports.map(({ alias }) => alias)];
      return this.from(user, ({ name }) => names.includes(name)).filter(
        ({ target }) => target.definition === definition,
      );
    });
  }

  imports(file: IndexedFile): string[] {
    const files = file.digest.tags.imports.flatMap((each) => this.#names.imported(file, each));
    return [...new Set(files.map(({ path }) => path))];
  }

  /** The other files that a file imports or refers to, each with the summed weight of those edges. */
  dependencies(file: IndexedFile): ReadonlyMap<string, number> {
    return this.#layout.memo(`${file.path} dependencies`, () => {
      const weights = new Map(this.imports(file).map((path) => [path, 1]));
      for (const { target } of this.from(file)) {
        weights.set(target.file.path, (weights.get(target.file.path) ?? 0) + target.weight);
      }
      weights.delete(file.path);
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
    const name = path.slice(path.lastIndexOf("/") + 1);
    return this.corpus.files.filter(
      (test) => subjectNameOf(test.path) === name && this.subjectOf(test) === path,
    );
  }
}

function nearestFirst(files: readonly IndexedFile[], near: string): IndexedFile[] {
  return files.toSorted((a, b) => sharedLength(b.path, near) - sharedLength(a.path, near));
}
