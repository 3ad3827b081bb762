export { blockShares, priceBlock } from "./carry-block.js";
export { LIST_PRICES } from "./list-prices.js";
export { baseModel } from "./model-id.js";
export { fromAnthropicUsage, fromOpenAiUsage } from "./normalize-usage.js";
export { type Cost, type Priced, priceCall } from "./price-call.js";
export {
  type ModelPrice,
  overridePrices,
  type PriceOverrides,
  type Prices,
  type Rates,
} from "./prices.js";
export {
  addTokens,
  type Call,
  NO_TOKENS,
  promptTokensOf,
  type Tier,
  TOKEN_CLASSES,
  type TokenClass,
  type Tokens,
  type Usage,
} from "./usage.js";
