/** This area's tables in `config.toml`. */
export const CAPTURE_SETTINGS = {};
