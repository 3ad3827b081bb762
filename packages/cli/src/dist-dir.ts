import { fileURLToPath } from "node:url";

/** The folder that this program was built into. Every chunk of the build sits directly in it. */
export const DIST_DIR: string = fileURLToPath(new URL(".", import.meta.url));
