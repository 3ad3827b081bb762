export { findCode, rankCode } from "./find-code.js";
export { indexCode } from "./index-code.js";
export { ORDERS, parseOrder } from "./settings.js";
export { treeAt } from "./tree.js";
