export { type Fingerprint, recognize } from "./fingerprint.js";
export type { Channel, NewOffer, Offer, OfferedMemory, OfferFilter, Outcome } from "./offers.js";
export { type Ledger, type LedgerOptions, openLedger } from "./open-ledger.js";
export type { RecordedCall, WireCall } from "./recorded-call.js";
export type { Arm, Assignment, Trial } from "./trials.js";
