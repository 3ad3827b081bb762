/** This area's tables in `config.toml`. */
export const MEMORIES_SETTINGS = {};
