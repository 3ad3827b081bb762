export { type Derived, deriveGraph } from "./derive-graph.js";
export type { DeriveOptions } from "./session.js";
