import type { Options } from "tsup";

/** The build that every package shares. Declarations come from `tsc`, as it type-checks. */
export function library(entry: Record<string, string>): Options {
  return { entry, format: "esm", target: "node20", clean: true, removeNodeProtocol: false };
}
