/** An error fit to show a user: its message names the cause and the remedy. */
export class Fault extends Error {
  override readonly name = "Fault";

  constructor(
    /** Stable across releases, such as `BAD_SETTING`. */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system, SQLite or ContextMesh error. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" ? code : undefined;
}
