export type SettingsErrorCode = "BAD_SETTINGS_FILE" | "SETTINGS_CHANGED" | "SETTINGS_UNWRITABLE";

/** A settings file could not be read or changed. The message names it, and the remedy. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";

  constructor(
    readonly code: SettingsErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Runs a step on a file's text, and puts the file's name on any `SyntaxError` that it throws. */
export function inFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    const message = `${file} was left alone: ${cause.message}. Mend it and try again.`;
    throw new SettingsError("BAD_SETTINGS_FILE", message, { cause });
  }
}
