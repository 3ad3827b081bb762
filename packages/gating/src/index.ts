export { analyzer } from "./analyzer.js";
export { estimateTokens } from "./estimate-tokens.js";
