export type { Grouping } from "./groupings.js";
export { connectLedger, ledgerOf } from "./open-ledger.js";
export { pricesOf } from "./prices.js";
export type { Footprint, OwnLines, Receipt } from "./receipt.js";
export { lastDelivery, type ReceiptsReport, receipts } from "./receipts.js";
export {
  type LowerBoundReason,
  type StatsFilter,
  type StatsReport,
  type StatsRow,
  stats,
} from "./stats.js";
export type { Totals } from "./totals.js";
export { type Turn, type TurnMiss, type TurnsReport, turns } from "./turns.js";
export { checkLedger, type LedgerHealth, recoverLedger } from "./upkeep.js";
