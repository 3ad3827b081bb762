import { presenceSql, raritySql } from "../bm25.js";
import { END_OF_TIME, type MemoryRow } from "../node-row.js";
import type { SearchRequest, SearchResult } from "../store.js";
import { lexemeOf } from "./lexemes.js";
import { inOrder, MEMORIES } from "./read-graph.js";
import type { Query } from "./server.js";

export interface Embedding {
  /** Vectors are compared only with others of the same model. */
  readonly model: string;
  readonly vector: Float32Array;
}

export interface SemanticResult extends SearchResult {
  /** The cosine similarity of each memory that has a vector from the request's model. */
  readonly similarities: ReadonlyMap<string, number>;
}

/** How many postings a search reads. `bench/team/load.mjs` measures what that costs. */
const POSTINGS_BUDGET = 2500;
/** Postings carry no counts, so this many times `limit` are scored again with every term. */
const SHORTLIST_FACTOR = 3;

/** One statement, because a round trip to a distant server costs more than the search. */
const SEARCH = `
  WITH later AS (
    SELECT count(*) AS size, coalesce(sum(length), 0) AS length FROM contextmesh.nodes
    WHERE project_id = $1 AND revision IS NOT NULL AND created_at >= $2
  ), corpus AS (
    SELECT (c.size - later.size)::float8 AS size, later.size > 0 AS hides_some,
      (c.length - later.length)::float8 / nullif(c.size - later.size, 0) AS average
    FROM contextmesh.corpora c, later WHERE c.project_id = $1
  ), frequencies AS MATERIALIZED (
    SELECT lexeme COLLATE "default", frequency FROM contextmesh.terms
    WHERE project_id = $1 AND lexeme = ANY ($3) AND NOT (SELECT hides_some FROM corpus)
    UNION ALL
    SELECT lexeme, count(*) FROM contextmesh.postings($1, $3, $2)
    WHERE (SELECT hides_some FROM corpus) GROUP BY 1
  ), weights AS MATERIALIZED (
    SELECT lexeme, ${raritySql("frequency", "size")} AS weight, average,
      row_number() OVER rarest = 1 OR sum(frequency) OVER rarest <= ${POSTINGS_BUDGET} AS is_read
    FROM frequencies, corpus WINDOW rarest AS (ORDER BY frequency, lexeme)
  ), shortlist AS (
    SELECT p.id
    FROM contextmesh.postings($1, ARRAY(SELECT lexeme FROM weights WHERE is_read), $2) p
    JOIN weights USING (lexeme)
    GROUP BY 1 ORDER BY sum(weight * ${presenceSql("1", "p.length", "average")}) DESC, 1
    LIMIT $4::int * ${SHORTLIST_FACTOR}
  ), lexical AS (
    SELECT ARRAY(
      SELECT n.id FROM (
        SELECT id, length, position, ts_filter(setweight(lexemes, 'A', $3), '{a}') AS matched
        FROM contextmesh.nodes WHERE project_id = $1 AND id = ANY (ARRAY(TABLE shortlist))
      ) n, unnest(matched) AS held (lexeme, positions) JOIN weights USING (lexeme)
      GROUP BY n.id, n.position
      ORDER BY sum(weight * ${presenceSql("cardinality(positions)", "n.length", "average")}) DESC,
        n.position DESC
      LIMIT $4) AS ids
  ), semantic AS MATERIALIZED (
    SELECT id, similarity FROM lexical, contextmesh.similarities($1, $5, $6, $2, $4, ids)
    WHERE similarity <> 'NaN'
  )
  SELECT (SELECT size FROM corpus), (SELECT average FROM corpus), (TABLE lexical),
    (SELECT json_object_agg(lexeme, frequency) FROM frequencies) AS frequencies,
    (SELECT json_agg(json_build_array(id, similarity) ORDER BY similarity DESC, id) FROM semantic)
      AS similarities,
    (SELECT json_agg(memory) FROM (
      ${MEMORIES} AND n.id = ANY ((TABLE lexical) || ARRAY(SELECT id FROM semantic))) memory)
      AS memories`;

interface Found {
  readonly size: number | null;
  readonly average: number | null;
  readonly ids: readonly string[];
  readonly frequencies: Readonly<Record<string, number>> | null;
  readonly similarities: readonly [id: string, similarity: number][] | null;
  readonly memories: readonly MemoryRow[] | null;
}

/** The best `limit` memories by BM25, followed by the `limit` nearest to `embedding`. */
export async function search(
  query: Query,
  projectId: string,
  { terms, limit, before = END_OF_TIME, embedding }: SearchRequest & { embedding?: Embedding },
): Promise<SemanticResult> {
  const lexemes = new Map(terms.map((term) => [term, lexemeOf(projectId, term)]));
  const [found] = (await query(SEARCH, [
    projectId,
    before,
    [...lexemes.values()],
    limit,
    embedding?.model,
    embedding && toVector(embedding),
  ])) as [Found];
  const similarities = new Map(found.similarities);
  const documentFrequency = new Map(
    Array.from(lexemes, ([term, lexeme]) => [term, found.frequencies?.[lexeme] ?? 0]),
  );
  return {
    memories: inOrder([...new Set([...found.ids, ...similarities.keys()])], found.memories ?? []),
    corpus: { size: found.size ?? 0, averageLength: found.average ?? 0, documentFrequency },
    similarities,
  };
}

export function toVector({ vector }: Embedding): string {
  return `[${vector.join(",")}]`;
}
