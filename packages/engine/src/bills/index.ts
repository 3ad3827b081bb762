export { connectLedger, ledgerOf } from "./open-ledger.js";
export { pricesOf } from "./prices.js";
