/** An error whose message names the cause and the remedy. */
export class RepoMapError extends Error {
  override readonly name = "RepoMapError";

  constructor(
    readonly code: "BAD_LANGUAGE" | "BAD_OPTION" | "NOT_A_FOLDER" | "TOO_MANY_FILES",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
