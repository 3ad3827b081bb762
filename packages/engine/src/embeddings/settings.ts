/** This area's tables in `config.toml`. */
export const EMBEDDINGS_SETTINGS = {};
