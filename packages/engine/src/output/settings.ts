/** This area's tables in `config.toml`. */
export const OUTPUT_SETTINGS = {};
