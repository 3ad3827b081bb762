export { sqliteDriverProblem } from "./driver.js";
export { openSqliteStore, type SqliteOptions, type SqliteStore } from "./open-store.js";
export type { Place } from "./places.js";
export { salvageSqliteStore } from "./salvage.js";
export type { Retention, StoreCounts } from "./upkeep.js";
