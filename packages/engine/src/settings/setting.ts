/** One key of `config.toml`. */
export interface Setting<T> {
  readonly fallback: T;
  /** Completes "must be ...". */
  readonly expected: string;
  /** A valid value, as written in TOML. */
  readonly example: string;
  /** Returns undefined for an invalid value. */
  parse(value: unknown): T | undefined;
  /** Whether a repository's own file may set it. Budgets and thresholds only. */
  readonly tunable?: boolean;
  /** A variable that overrides both files. */
  readonly variable?: string;
  /** Its value is never shown in a message. */
  readonly secret?: boolean;
}

type Traits = Pick<Setting<unknown>, "tunable" | "variable" | "secret">;

export function integer(
  fallback: number,
  { min = 1, max, ...traits }: Traits & { min?: number; max?: number } = {},
): Setting<number> {
  const open = min === 1 ? "a positive integer" : `an integer of at least ${min}`;
  return {
    ...traits,
    fallback,
    expected: max === undefined ? open : `an integer from ${min} to ${max}`,
    example: String(fallback),
    parse: (value) => (Number.isSafeInteger(value) ? within(value, min, max) : undefined),
  };
}

export function number<F extends number | undefined>(
  fallback: F,
  {
    min = 0,
    max,
    example,
    ...traits
  }: Traits & { min?: number; max?: number; example?: number } = {},
): Setting<number | F> {
  return {
    ...traits,
    fallback,
    expected: max === undefined ? `a number of at least ${min}` : `a number from ${min} to ${max}`,
    example: String(example ?? fallback ?? min),
    parse: (value) => within(value, min, max),
  };
}

export function flag(fallback: boolean, traits: Traits = {}): Setting<boolean> {
  return {
    ...traits,
    fallback,
    expected: "true or false",
    example: String(fallback),
    parse: (value) => (typeof value === "boolean" ? value : undefined),
  };
}

export function text<F extends string | undefined>(
  fallback: F,
  { example, ...traits }: Traits & { example?: string } = {},
): Setting<string | F> {
  return {
    ...traits,
    fallback,
    expected: "text in quotes",
    example: JSON.stringify(example ?? fallback),
    parse: (value) => (typeof value === "string" && value.trim() ? value.trim() : undefined),
  };
}

function within(value: unknown, min: number, max = Number.MAX_VALUE): number | undefined {
  return typeof value === "number" && value >= min && value <= max ? value : undefined;
}
