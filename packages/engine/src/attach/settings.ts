/** This area's tables in `config.toml`. */
export const ATTACH_SETTINGS = {};
