/** A store cannot do what was asked. The message names the cause and the remedy. */
export class StoreError extends Error {
  override readonly name = "StoreError";

  constructor(
    /** Stable across releases, such as `NEWER_SCHEMA`. */
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The `code` of a system or driver error, or "". */
export function codeOf(error: unknown): string {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" ? code : "";
}

export function newerSchema(store: string, found: number, known: number): StoreError {
  return new StoreError(
    "NEWER_SCHEMA",
    `${store} was written by a newer ContextMesh (schema ${found}; this one reads up to ${known}). Upgrade ContextMesh.`,
  );
}
