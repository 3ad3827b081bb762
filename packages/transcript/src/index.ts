export type { ClientId, ToolAction, TranscriptEvent } from "./events.js";
export {
  type ReadOptions,
  readBatches,
  readEvents,
  readTranscript,
  type TranscriptBatch,
} from "./read-transcript.js";
export { type Verdict, verifyDelivery } from "./verify-delivery.js";
