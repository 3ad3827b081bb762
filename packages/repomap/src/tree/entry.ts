import type { Digest } from "../terms/digest.js";

export type SkipReason =
  | "binary"
  | "generated"
  | "link"
  | "minified"
  | "secret"
  | "too-large"
  | "unparsed"
  | "unreadable";

/** What the index remembers of one path. */
export interface Entry {
  /** Relative to the root, with forward slashes. */
  readonly path: string;
  /** Size and times when it was read. Empty when they cannot vouch for the content. */
  readonly stamp: string;
  /** Of the content and its language. */
  readonly hash?: string;
  /** The family of languages that it is written in. */
  readonly family?: string;
  readonly digest?: Digest;
  /** An `unparsed` file still has a digest of its text. */
  readonly skipped?: SkipReason;
}

export interface IndexedFile extends Entry {
  readonly digest: Digest;
}

export function isIndexed(entry: Entry | undefined): entry is IndexedFile {
  return entry?.digest !== undefined;
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
