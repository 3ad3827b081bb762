import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fill } from "../experiment/placeholders.js";
import type { Arm, Task } from "../experiment/schema.js";
import { type Lab, removeFolder } from "./open-lab.js";
import { newSessionFolder } from "./run-folder.js";
import type { Trial } from "./schedule.js";
import { withNonce } from "./wording.js";

/** A trial with its files in place and its placeholders filled. */
export interface Stage {
  readonly trial: Trial;
  readonly task: Task;
  readonly arm: Arm;
  readonly prompt: string;
  /** The fresh copy of the repository. */
  readonly cwd: string;
  readonly commit: string;
  /** Where the session's raw output is kept. */
  readonly folder: string;
  /** Variables for everything that the trial starts, which keep it inside the scratch folder. */
  readonly isolation: Readonly<Record<string, string>>;
}

export function stageTrial(lab: Lab, trial: Trial): Stage {
  const { experiment, options, scratch } = lab;
  const task = experiment.tasks.find(({ id }) => id === trial.task);
  const arm = experiment.arms.find(({ name }) => name === trial.arm);
  const repository = task && lab.repositories.get(task.repository);
  if (!task || !arm || !repository) throw new Error(`No such trial: ${JSON.stringify(trial)}`);

  removeFolder(scratch);
  const newFolder = (name: string): string => {
    mkdirSync(path.join(scratch, name), { recursive: true, mode: 0o700 });
    return path.join(scratch, name);
  };
  const [cwd, data, tmp] = [newFolder("project"), newFolder("data"), newFolder("tmp")];
  newFolder("home");
  cpSync(repository.copy, cwd, { recursive: true, verbatimSymlinks: true });
  const memory = path.join(scratch, "memory.jsonl");
  writeFileSync(memory, arm.snapshot);

  const nonce = randomBytes(6).toString("hex");
  const values = {
    project: cwd,
    data,
    memory,
    run: nonce,
    client: options.client,
    api: lab.model?.url ?? lab.client.apiUrl(lab.env),
    contextmesh: options.contextmesh ?? ["contextmesh"],
  };
  return {
    trial,
    task: fill(task, { project: cwd }),
    arm: { ...fill(arm, values), snapshot: arm.snapshot },
    prompt: options.repeatPrompt ? task.prompt : withNonce(task.prompt, nonce),
    cwd,
    commit: repository.commit,
    folder: newSessionFolder(options.out, trial),
    isolation: { TMPDIR: tmp, CONTEXTMESH_DATA_DIR: data, CONTEXTMESH_TEAM_URL: "off" },
  };
}
