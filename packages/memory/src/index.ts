export { type Derived, type DeriveOptions, deriveGraph } from "./derive/index.js";
export type {
  Anchor,
  GraphDelta,
  GraphEdge,
  GraphNode,
  Marks,
  Memory,
  MemoryKind,
  Origin,
  Task,
  TraceKind,
} from "./graph.js";
export { EDGE_KINDS, MEMORY_KINDS } from "./graph.js";
export { redact } from "./redact/index.js";
export type {
  Analyzer,
  Capture,
  CaptureStep,
  Changes,
  MemoryFilter,
  MemoryStore,
  SearchRequest,
  SearchResult,
} from "./store.js";
