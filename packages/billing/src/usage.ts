/** Every billed token falls in exactly one of these classes. */
export const TOKEN_CLASSES = [
  "input",
  "output",
  "cacheRead",
  "cacheWrite5m",
  "cacheWrite1h",
] as const;

export type TokenClass = (typeof TOKEN_CLASSES)[number];

/** A write with no stated lifetime, and OpenAI's standard write, count as `cacheWrite5m`. */
export type Tokens = Readonly<Record<TokenClass, number>>;

/** A service tier with its own price. The standard tier has no name. */
export type Tier = "fast" | "ultrafast" | "flex";

/** What one model call used, in the same terms for every provider. */
export interface Usage {
  readonly tokens: Tokens;
  readonly webSearches?: number;
  readonly tier?: Tier;
  /** Inference was pinned to a region that costs more. */
  readonly regional?: boolean;
  /** Other models consulted within the call, billed in addition at their own prices. */
  readonly advisors?: readonly Call[];
}

export interface Call {
  /** The model that was requested, in any provider's spelling. */
  readonly model: string;
  readonly usage: Usage;
  /**
   * The prompt size that decides long-context pricing. It defaults to the usage's own, so give it
   * only when `usage` is a part of a call or the sum of several.
   */
  readonly promptTokens?: number;
}

export const NO_TOKENS: Tokens = {
  input: 0,
  output: 0,
  cacheRead: 0,
  cacheWrite5m: 0,
  cacheWrite1h: 0,
};

export function addTokens(a: Tokens, b: Tokens): Tokens {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    cacheRead: a.cacheRead + b.cacheRead,
    cacheWrite5m: a.cacheWrite5m + b.cacheWrite5m,
    cacheWrite1h: a.cacheWrite1h + b.cacheWrite1h,
  };
}

/** Everything the model was sent, cached or not. */
export function promptTokensOf(tokens: Tokens): number {
  return tokens.input + tokens.cacheRead + tokens.cacheWrite5m + tokens.cacheWrite1h;
}
