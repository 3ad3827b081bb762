import type { Environment } from "../client.js";

/** One unattended session, cut off from the user's own hooks, servers, rules and memory. */
export interface HeadlessSession {
  readonly prompt: string;
  /** A real path where nothing else runs the client. */
  readonly cwd: string;
  /** An empty folder for the client's settings and state. */
  readonly stateDir: string;
  readonly homeDir: string;
  readonly env: Environment;
  readonly model?: string;
  readonly effort?: string;
  /** Whether the agent may change files and run commands. */
  readonly writes: boolean;
  /** Further tools of the client's own, by name, for a client that is given a list of them. */
  readonly tools?: readonly string[];
  /** These two are kept by a client that has such limits. */
  readonly maxTurns?: number;
  readonly maxCostUsd?: number;
  /** Appended to the system prompt. */
  readonly systemText: string;
  /** By event name. A command is a program and its arguments. */
  readonly hooks: Readonly<Record<string, { command: readonly string[]; matcher?: string }>>;
  readonly mcpServers: Readonly<Record<string, HeadlessMcpServer>>;
  /** In the client's own format. They take precedence over the settings made here. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** Turns the client's own memory on, holding this text. */
  readonly clientMemory?: string;
  /** The address of a scripted model, which takes any key. */
  readonly scriptedUrl?: string;
}

export interface HeadlessMcpServer {
  readonly command: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export interface HeadlessLaunch {
  readonly args: readonly string[];
  /** The client's whole environment. */
  readonly env: Environment;
  /** To be written first, by absolute path. */
  readonly files: Readonly<Record<string, string>>;
  /** Will hold the session's logs, and no others. */
  readonly logFolder: string;
}

export interface HeadlessOutcome {
  /** "unfinished": the output has no closing event. */
  readonly status:
    | "completed"
    | "rate-limited"
    | "over-budget"
    | "unauthorized"
    | "failed"
    | "unfinished";
  readonly sessionId?: string;
  /** The final answer, or else the client's account of the failure. */
  readonly text: string;
  readonly toolCalls: readonly HeadlessToolCall[];
  /** MCP servers that did not start, where the client carries on without them. */
  readonly failedServers: readonly string[];
  /** The client's own totals, as far as it prints them. */
  readonly reported: {
    readonly costUsd?: number;
    readonly contextTokens?: number;
    readonly reasoningTokens?: number;
  };
}

export interface HeadlessToolCall {
  readonly mcpServer?: string;
  readonly failed: boolean;
  readonly output: string;
}

/** How to run a client unattended, and read what it did. */
export interface Headless {
  readonly command: string;
  /** Whether a session's `clientMemory` takes effect. */
  readonly takesMemory: boolean;
  /** The provider's address when `env` names no other. */
  apiUrl(env: Environment): string;
  /** Why a session with a live model cannot log in, if that can be told beforehand. */
  loginProblem(env: Environment): string | undefined;
  plan(session: HeadlessSession): HeadlessLaunch;
  /** Reads the client's standard output. Lines that it does not know are skipped. */
  parse(stdout: string): HeadlessOutcome;
  /** The records of a session's log that hold the model's input. */
  inputRecords(log: string): unknown[];
}
