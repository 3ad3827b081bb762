/** This area's tables in `config.toml`. */
export const BILLS_SETTINGS = {};
