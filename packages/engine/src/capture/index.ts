export { type HarvestReport, harvest } from "./harvest.js";
export { type HotTier, hotTier } from "./hot-tier.js";
export { ingestPending } from "./ingest-pending.js";
export { markPending } from "./markers.js";
export { type ReplayReport, replay } from "./replay/replay.js";
