import type { Environment } from "../client.js";

export type Scope = "user" | "project";

/** Where a client's settings are looked for. */
export interface Place {
  readonly scope: Scope;
  readonly env: Environment;
  readonly homeDir: string;
  readonly projectDir: string;
}

/** What ContextMesh adds to a client. */
export type Part = "hooks" | "server" | "allow-rule" | "instructions";

export interface SettingsFile {
  readonly path: string;
  readonly format: "json" | "toml" | "markdown";
  /** What an install puts there. An uninstall also sweeps files where it puts nothing. */
  readonly parts: readonly Part[];
}

export interface Setup {
  /** A shell command. It must hold `contextmesh hook`, by which it is known again. */
  readonly hookCommand: string;
  readonly server: {
    readonly command: string;
    readonly args: readonly string[];
    /** Variables to pass on, for a client that gives servers a filtered environment. */
    readonly variables: readonly string[];
  };
  /** Also run after shell commands, where the client lets a hook replace their output. */
  readonly shortenOutput?: boolean;
  /** Let the agent call our tools without asking. When off, an existing rule stays. */
  readonly allowTools?: boolean;
  /** Markdown for the agent's standing instructions. When absent, an existing block stays. */
  readonly instructions?: string;
}

/**
 * The text of each empty object, array or file that an install filled, by its path. An uninstall
 * puts these back and removes any other that it empties, so no copy of the settings is needed.
 */
export type Blanks = Readonly<Record<string, string>>;
