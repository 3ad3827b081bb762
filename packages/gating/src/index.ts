export { analyzer } from "./analyzer.js";
export { type Assembled, assemble, type Budget } from "./assemble.js";
export { assembleSections, type Section, type SectionItem } from "./assemble-sections.js";
export type { Candidate, Corpus, Mode, Recallable } from "./candidate.js";
export { estimateTokens } from "./estimate-tokens.js";
export {
  gate,
  type Policy,
  PULL_POLICY,
  PUSH_POLICY,
  type Rejected,
  type RejectionReason,
  type Verdicts,
} from "./gate.js";
export { isTaskShift } from "./is-task-shift.js";
export { type Prompt, parsePrompt } from "./parse-prompt.js";
export { quote, quoteMemory } from "./quote-memory.js";
export { DEFAULT_WEIGHTS, type Query, rank, type Scored, type Signals } from "./rank.js";
