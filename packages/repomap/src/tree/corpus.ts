import { append } from "../append.js";
import { Field, termKey } from "../terms/term-key.js";
import { byPath, type Entry, type IndexedFile, isIndexed } from "./entry.js";

interface Names {
  readonly definers: Map<number, string[]>;
  readonly userCounts: Map<number, number>;
}

/** The entries of a working tree, and look-ups over them that an edit keeps current cheaply. */
export class Corpus {
  readonly entries = new Map<string, Entry>();
  /** Rises with every change of content, so that derived values know when to start afresh. */
  revision = 0;
  #sorted: IndexedFile[] | undefined;
  #names: Names | undefined;

  /** Replaces a path's entry, or with no entry removes it. */
  set(path: string, entry?: Entry): void {
    const previous = this.entries.get(path);
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
    if (previous?.digest === entry?.digest) return;
    this.revision++;
    this.#sorted = undefined;
    if (this.#names && isIndexed(previous)) removeNames(this.#names, previous);
    if (this.#names && isIndexed(entry)) addNames(this.#names, entry);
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
    return this.#allNames().definers.get(termKey(Field.defines, name)) ?? [];
  }

  /** The files that call, inherit or import something called `name`. */
  users(name: string): IndexedFile[] {
    const key = termKey(Field.uses, name);
    return this.files.filter(({ digest }) => digest.has(key));
  }

  userCount(name: string): number {
    return this.#allNames().userCounts.get(termKey(Field.uses, name)) ?? 0;
  }

  #allNames(): Names {
    if (!this.#names) {
      this.#names = { definers: new Map(), userCounts: new Map() };
      for (const file of this.files) addNames(this.#names, file);
    }
    return this.#names;
  }
}

function addNames({ definers, userCounts }: Names, { path, digest }: IndexedFile): void {
  for (const key of digest.keysOf(Field.defines)) append(definers, key, path);
  for (const key of digest.keysOf(Field.uses)) userCounts.set(key, (userCounts.get(key) ?? 0) + 1);
}

function removeNames({ definers, userCounts }: Names, { path, digest }: IndexedFile): void {
  for (const key of digest.keysOf(Field.defines)) {
    definers.set(key, definers.get(key)?.filter((each) => each !== path) ?? []);
  }
  for (const key of digest.keysOf(Field.uses)) userCounts.set(key, (userCounts.get(key) ?? 1) - 1);
}
