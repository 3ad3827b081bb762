type Code = "BAD_EXPERIMENT" | "BAD_RESULTS" | "UNKNOWN_NAME" | "CANNOT_RESUME" | "CANNOT_RUN";

/** An error fit to show a user: its message names the cause and the remedy. */
export class BenchError extends Error {
  override readonly name = "BenchError";

  constructor(
    readonly code: Code,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Throws `UNKNOWN_NAME` for the first of `names` that is not `known`. */
export function requireKnown(
  noun: string,
  names: readonly string[],
  known: readonly string[],
): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const message = `There is no ${noun} "${unknown}". Choose from: ${known.join(", ")}.`;
  throw new BenchError("UNKNOWN_NAME", message);
}
