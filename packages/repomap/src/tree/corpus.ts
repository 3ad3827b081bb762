import { Field, termKey } from "../terms/term-key.js";
import { byPath, type Entry, type IndexedFile, isIndexed } from "./entry.js";
import { NameTable } from "./name-table.js";

/** After this many edits, building the table afresh costs less than looking through them. */
const MAX_EDITED_FILES = 100;

/** The entries of a working tree, and look-ups over them that an edit keeps current cheaply. */
export class Corpus {
  readonly entries = new Map<string, Entry>();
  /** Rises with every change of content, so that derived values know when to start afresh. */
  revision = 0;
  #sorted: IndexedFile[] | undefined;
  #names: NameTable | undefined;

  /** Replaces a path's entry, or with no entry removes it. */
  set(path: string, entry?: Entry): void {
    const previous = this.entries.get(path);
    if (entry) this.entries.set(path, entry);
    else this.entries.delete(path);
    if (previous?.digest === entry?.digest) return;
    this.revision++;
    this.#sorted = undefined;
    this.#names?.edit(path, isIndexed(previous) ? previous : undefined, this.get(path));
    if (this.#names && this.#names.editedFiles > MAX_EDITED_FILES) this.#names = undefined;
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
    return this.#allNames().definers(termKey(Field.defines, name));
  }

  /** The files that call, inherit or import something called `name`. */
  users(name: string): IndexedFile[] {
    const key = termKey(Field.uses, name);
    return this.files.filter(({ digest }) => digest.has(key));
  }

  userCount(name: string): number {
    return this.#allNames().userCount(termKey(Field.uses, name));
  }

  #allNames(): NameTable {
    this.#names ??= new NameTable(this.files);
    return this.#names;
  }
}
