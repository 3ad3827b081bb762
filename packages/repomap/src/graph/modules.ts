import type { Import } from "../parse/tags.js";
import type { Corpus } from "../tree/corpus.js";
import type { IndexedFile } from "../tree/entry.js";
import { bindingOf, type Located, standIn, topLevel } from "./file-scope.js";
import type { Layout } from "./layout.js";
import { resolveModule, submoduleOf } from "./resolve-module.js";

const MAX_REEXPORTS = 5;
/** Languages in which the files of a folder see each other, and none passes its imports on. */
export const FOLDER_SCOPED: ReadonlySet<string | undefined> = new Set([
  "go",
  "java",
  "csharp",
  "php",
]);
export const IMPORTS_EVERY_NAME: ReadonlySet<string | undefined> = new Set([
  "python",
  "javascript",
]);

/** Follows imports to the files and definitions behind them. */
export class Modules {
  constructor(
    private readonly corpus: Corpus,
    private readonly layout: Layout,
  ) {}

  /** The files that an import loads. None, if it comes from outside the tree. */
  loadedBy(file: IndexedFile, binding: Import): IndexedFile[] {
    const whole = this.boundTo(file, binding);
    return whole.length > 0 ? whole : this.#files(file, binding.source);
  }

  /** The module that an import's name stands for, if it stands for one. */
  boundTo(file: IndexedFile, { source, member }: Pick<Import, "source" | "member">): IndexedFile[] {
    const module = member ? submoduleOf(file.family, source, member) : source;
    return module ? this.#files(file, module) : [];
  }

  /** What a module offers under `name`, which it may have imported in turn. */
  exported(file: IndexedFile, name: string, hops = 0): Located[] {
    const own = topLevel(file, name);
    if (own.length > 0 || FOLDER_SCOPED.has(file.family) || hops >= MAX_REEXPORTS) return own;
    return this.layout.memo(`${file.path} exports ${name} ${hops}`, () =>
      this.importedAs(file, name, hops + 1),
    );
  }

  /** What a file's imports make `name` mean. */
  importedAs(file: IndexedFile, name: string, hops = 0): Located[] {
    const binding = bindingOf(file, name);
    if (!binding && (!bindingOf(file, "*") || this.corpus.definers(name).length === 0)) return [];
    const imports = binding ? [binding] : file.digest.tags.imports.filter((i) => i.alias === "*");
    const found = imports
      .flatMap(({ source }) => this.#files(file, source))
      .flatMap((module) => {
        const exported = this.exported(module, binding?.member ?? name, hops);
        return binding && exported.length === 0 ? standIn(module, binding) : exported;
      });
    const placeOf = (each: Located): string => `${each.file.path}:${each.definition.startLine}`;
    return [...new Map(found.map((each) => [placeOf(each), each])).values()];
  }

  #files(file: IndexedFile, source: string): IndexedFile[] {
    return this.layout.memo(`${file.path} module ${source}`, () =>
      resolveModule(this.layout, file, source).flatMap((path) => this.corpus.get(path) ?? []),
    );
  }
}
