import { EDGE_KINDS, type GraphEdge, MEMORY_KINDS, type MemoryKind } from "@contextmesh/memory";
import { Fault } from "../../fault.js";
import { asTime, fieldsOf } from "../../loose-json.js";
import { kindNamed, MAX_MEMORY_CHARACTERS } from "../statement.js";

/** A memory as it is exported and imported. Only the title is required. */
export interface MemoryRecord {
  readonly id?: string;
  readonly title: string;
  readonly text?: string;
  readonly kind?: MemoryKind;
  readonly files?: readonly string[];
  readonly createdAt?: string;
  readonly pinned?: boolean;
  readonly demoted?: boolean;
  /** Edges from this memory to others. */
  readonly links?: readonly Link[];
}

export type Link = Omit<GraphEdge, "from">;

/** A record as it was read, with the file and line to name if it is bad. */
export interface RawRecord {
  readonly value: unknown;
  readonly where: string;
}

const ID = /^[^\s\p{C}<>"]{1,200}$/u;
const MAX_FILES = 1000;

/** Throws `BAD_IMPORT`, naming the place and the key. Never quotes a value, which may be secret. */
export function parseRecord({ value, where }: RawRecord): MemoryRecord {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw badImport(where, 'a memory must be an object, such as {"title": "Use UTC"}');
  }
  const fields = fieldsOf(value);
  function read<T>(key: string, expected: string, parse: (field: unknown) => T | undefined) {
    const field: unknown = fields.get(key.toLowerCase()) ?? undefined;
    const parsed = field === undefined ? undefined : parse(field);
    if (parsed === undefined && field !== undefined) {
      throw badImport(where, `"${key}" must be ${expected}`);
    }
    return parsed;
  }

  const words = `text of at most ${MAX_MEMORY_CHARACTERS} characters`;
  const title = read("title", words, asText);
  if (!title?.trim()) throw badImport(where, 'a memory needs a "title"');
  return {
    id: read("id", "at most 200 characters, without spaces, quotes or angle brackets", asId),
    title,
    text: read("text", words, asText),
    kind: read("kind", `one of ${MEMORY_KINDS.join(", ")}`, (kind) => kindNamed(String(kind))),
    files: read("files", `a list of at most ${MAX_FILES} paths`, listOf(asPath, MAX_FILES)),
    createdAt: read("createdAt", "a time such as 2026-01-31T09:00:00Z", asTime),
    pinned: read("pinned", "true or false", asFlag),
    demoted: read("demoted", "true or false", asFlag),
    links: read("links", 'a list such as [{"kind": "supersedes", "to": "ID"}]', listOf(asLink)),
  };
}

export function badImport(where: string, problem: string): Fault {
  return new Fault("BAD_IMPORT", `${where}: ${problem}. Nothing was imported.`);
}

function asText(field: unknown): string | undefined {
  return typeof field === "string" && field.length <= MAX_MEMORY_CHARACTERS ? field : undefined;
}

function asId(field: unknown): string | undefined {
  const id = Number.isSafeInteger(field) ? String(field) : field;
  return typeof id === "string" && ID.test(id) ? id : undefined;
}

function asFlag(field: unknown): boolean | undefined {
  return typeof field === "boolean" ? field : undefined;
}

function asPath(field: unknown): string | undefined {
  return (
    asText(field)
      ?.trim()
      .replaceAll("\\", "/")
      .replace(/^(\.\/)+/, "") || undefined
  );
}

function asLink(field: unknown): Link | undefined {
  const link = (field ?? {}) as { kind?: unknown; to?: unknown };
  const kind = EDGE_KINDS.find((known) => known === link.kind);
  const to = asId(link.to);
  return kind && to ? { kind, to } : undefined;
}

function listOf<T>(parse: (item: unknown) => T | undefined, max = Number.POSITIVE_INFINITY) {
  return (field: unknown): T[] | undefined => {
    if (!Array.isArray(field) || field.length > max) return undefined;
    const items = field.map(parse);
    return items.every((item) => item !== undefined) ? items : undefined;
  };
}
