export { type CodeRequest, type FoundCode, findCode, rankCode } from "./find-code.js";
export { indexCode } from "./keep-index.js";
export { ORDERS, parseOrder } from "./settings.js";
