import type { ClientId } from "@contextmesh/hooks";
import type { Design, Trial } from "./schedule.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RunOptions extends Partial<Design> {
  readonly client: ClientId;
  /** The folder for results. If it holds some already, the run resumes. */
  readonly out: string;
  readonly effort?: string;
  /** No session starts once this much is spent in `out`, discarded sessions included. */
  readonly maxCostUsd?: number;
  /** Use a scripted model, and nothing of `homeDir` or `env` but the search path. */
  readonly offline?: boolean;
  /** Leave out the nonce. */
  readonly repeatPrompt?: boolean;

  readonly env: Environment;
  readonly homeDir: string;
  readonly tmpDir: string;
  /** The words that `{contextmesh}` stands for in an arm's commands. */
  readonly contextmesh?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: RunEvent) => void;
}

export type RunEvent =
  | {
      readonly type: "start";
      readonly trial: Trial;
      readonly done: number;
      readonly total: number;
      readonly spentUsd: number;
    }
  | { readonly type: "failure"; readonly trial: Trial; readonly failure: string }
  | { readonly type: "pause"; readonly pauseMs: number };
