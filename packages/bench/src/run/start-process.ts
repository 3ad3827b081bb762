import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import type { Environment } from "./run-options.js";

export interface ProcessOptions {
  readonly cwd: string;
  readonly env: Environment;
  /** Files to append to. Unlike a pipe, a file cannot be held open against us by a stray child. */
  readonly stdout: string;
  readonly stderr?: string;
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

export interface Process {
  /** Resolves to what went wrong, such as "exited with code 1", or to undefined. */
  readonly ended: Promise<string | undefined>;
  close(): Promise<void>;
}

/** Time for a client to end the commands that it started in process groups of their own. */
const GRACE_MS = 5000;

/** Starts a program, with no shell, in a process group that ends when the program does. */
export function startProcess(
  [program = "", ...args]: readonly string[],
  options: ProcessOptions,
): Process {
  const { cwd, env, stdout, stderr = stdout, timeoutMs, signal } = options;
  signal?.throwIfAborted();
  const files = [stdout, stderr].map((file) => openSync(file, "a", 0o600));
  const child = spawn(program, args, { cwd, env, stdio: ["ignore", ...files], detached: true });
  for (const file of files) closeSync(file);

  const timers: NodeJS.Timeout[] = [];
  let stoppedFor: string | undefined;
  let hasEnded = false;
  const signalGroup = (name: NodeJS.Signals): void => {
    try {
      if (child.pid) process.kill(-child.pid, name);
    } catch {
      // The group is gone already, or this is Windows, which has none.
      child.kill(name);
    }
  };
  const stop = (reason: string): void => {
    if (hasEnded || stoppedFor) return;
    stoppedFor = reason;
    signalGroup("SIGTERM");
    timers.push(setTimeout(signalGroup, GRACE_MS, "SIGKILL"));
  };
  const interrupt = (): void => stop("was interrupted");
  signal?.addEventListener("abort", interrupt);
  if (timeoutMs) timers.push(setTimeout(stop, timeoutMs, `timed out after ${timeoutMs / 1000} s`));

  const ended = new Promise<string | undefined>((resolve) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) =>
      resolve(
        code === "ENOENT"
          ? "was not found. Install it, or add it to PATH"
          : `could not start (${code})`,
      ),
    );
    child.on("exit", (code, name) => {
      const problem = name ? `was killed by ${name}` : `exited with code ${code}`;
      resolve(stoppedFor ?? (code === 0 ? undefined : problem));
    });
  }).finally(() => {
    hasEnded = true;
    for (const timer of timers) clearTimeout(timer);
    signal?.removeEventListener("abort", interrupt);
    signalGroup("SIGKILL");
  });

  return {
    ended,
    async close() {
      interrupt();
      await ended;
    },
  };
}
