export { openPostgresStore, type PostgresOptions, type PostgresStore } from "./open-store.js";
export type { Embedding, SemanticResult } from "./search.js";
