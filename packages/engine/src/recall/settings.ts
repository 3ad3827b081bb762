/** This area's tables in `config.toml`. */
export const RECALL_SETTINGS = {};
