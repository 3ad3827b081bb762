export type {
  Anchor,
  GraphDelta,
  GraphEdge,
  GraphNode,
  Memory,
  MemoryKind,
  Origin,
  Task,
  TraceKind,
} from "./graph.js";
export { MEMORY_KINDS } from "./graph.js";
export type {
  Analyzer,
  Capture,
  CaptureStep,
  Changes,
  Marks,
  MemoryFilter,
  MemoryStore,
  SearchRequest,
  SearchResult,
} from "./store.js";
