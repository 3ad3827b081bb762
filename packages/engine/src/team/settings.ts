/** This area's tables in `config.toml`. */
export const TEAM_SETTINGS = {};
