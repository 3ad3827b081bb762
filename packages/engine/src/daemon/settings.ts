/** This area's tables in `config.toml`. */
export const DAEMON_SETTINGS = {};
