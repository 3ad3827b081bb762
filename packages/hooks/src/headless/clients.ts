import type { ClientId } from "../client.js";
import { CLAUDE_HEADLESS } from "./claude.js";
import { CODEX_HEADLESS } from "./codex.js";
import type { Headless } from "./headless.js";

/** Apart from `CLIENTS`, which a running hook loads, because this needs a TOML writer. */
export const HEADLESS: Readonly<Record<ClientId, Headless>> = {
  claude: CLAUDE_HEADLESS,
  codex: CODEX_HEADLESS,
};
