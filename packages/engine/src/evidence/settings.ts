/** This area's tables in `config.toml`. */
export const EVIDENCE_SETTINGS = {};
