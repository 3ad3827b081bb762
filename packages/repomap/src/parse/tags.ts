/** What one file defines, uses and imports. It depends on the file's content alone. */
export interface Tags {
  /** In source order, a container before its members. */
  readonly definitions: readonly Definition[];
  readonly references: readonly Reference[];
  readonly imports: readonly Import[];
}

export interface Definition {
  readonly name: string;
  /** `class` stands for any named type: interface, struct, trait, enum, alias or Ruby module. */
  readonly kind: "class" | "function" | "method";
  /** The class that it belongs to. */
  readonly owner?: string;
  /** Whether it is inside a function, and so out of other files' reach. */
  readonly local?: true;
  readonly signature: string;
  /** Lines count from 1, and the range includes both ends. */
  readonly startLine: number;
  readonly endLine: number;
  /** Where the comments and decorators directly above it start, if it has any. */
  readonly commentLine?: number;
}

export interface Reference {
  readonly kind: "calls" | "inherits";
  readonly name: string;
  /** The name before the dot, or `?` for a longer expression. */
  readonly receiver?: string;
  /** The index of the definition that it stands in; absent at the top of a file. */
  readonly from?: number;
  /** The first line where that definition makes this reference. */
  readonly line: number;
}

export interface Import {
  readonly source: string;
  /** The name taken from the module; absent when the module itself is imported. */
  readonly member?: string;
  /** The name that it has in this file, or `*` when every name is brought into scope. */
  readonly alias?: string;
  readonly line: number;
}

export const NO_TAGS: Tags = { definitions: [], references: [], imports: [] };

export function qualifiedName({ owner, name }: Definition): string {
  return owner ? `${owner}.${name}` : name;
}
