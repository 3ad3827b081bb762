import { Field, termKey } from "../terms/term-key.js";
import { byPath, type Entry, type IndexedFile, isIndexed } from "./entry.js";

/** The entries of a working tree, and look-ups over them that an edit keeps current cheaply. */
export class Corpus {
  readonly entries = new Map<string, Entry>();
  /** Rises with every change of content, so that derived values know when to start afresh. */
  revision = 0;
  #sorted: IndexedFile[] | undefined;
  #definers: Map<number, string[]> | undefined;

  /** Replaces a path's entry, or with no entry removes it. */
  set(path: string, entry?: Entry): void {
    const previous = this.entries.get(path);
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
    this.#sorted = undefined;
    if (previous?.hash === entry?.hash) return;
    this.revision++;
    if (!this.#definers) return;
    for (const key of previous?.digest?.keysOf(Field.defines) ?? []) {
      this.#definers.set(key, this.#definers.get(key)?.filter((each) => each !== path) ?? []);
    }
    if (isIndexed(entry)) addDefiner(this.#definers, entry);
  }

  get(path: string): IndexedFile | undefined {
    const entry = this.entries.get(path);
    return isIndexed(entry) ? entry : undefined;
  }

  /** The searchable files, by path. */
  get files(): readonly IndexedFile[] {
    this.#sorted ??= [...this.entries.values()].filter(isIndexed).sort(byPath);
    return this.#sorted;
  }

  /** The paths of the files that define `name` or `Owner.name`, and rarely one whose hash collides. */
  definers(name: string): readonly string[] {
    if (!this.#definers) {
      this.#definers = new Map();
      for (const file of this.files) addDefiner(this.#definers, file);
    }
    return this.#definers.get(termKey(Field.defines, name)) ?? [];
  }

  /** The files that call, inherit or import something called `name`. */
  users(name: string): IndexedFile[] {
    const key = termKey(Field.uses, name);
    return this.files.filter(({ digest }) => digest.has(key));
  }
}

function addDefiner(definers: Map<number, string[]>, { path, digest }: IndexedFile): void {
  for (const key of digest.keysOf(Field.defines)) {
    const known = definers.get(key);
    if (known) known.push(path);
    else definers.set(key, [path]);
  }
}
