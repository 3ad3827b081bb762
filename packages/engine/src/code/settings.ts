/** This area's tables in `config.toml`. */
export const CODE_SETTINGS = {};
