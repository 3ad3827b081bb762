import type { Row } from "../results/row.js";
import { mean, sum } from "./paired-difference.js";

/** Counts over all the runs of one arm. What no row records is left out. */
export interface ArmTally {
  readonly arm: string;
  readonly runs: number;
  readonly passed: number;
  /** The client crashed, timed out or reported an error. */
  readonly failures: number;
  readonly silent?: number;
  readonly coldStarts?: number;
  readonly meanEstimatedNoteTokens?: number;
  /** Of the memories that the tasks should recall: how many arrived, and how many answers named. */
  readonly recall?: {
    readonly expected: number;
    readonly delivered: number;
    readonly claimed: number;
  };
}

export function tallyArm(arm: string, runs: readonly Row[]): ArmTally {
  const countOf = (key: "silent" | "coldStart"): number | undefined =>
    runs.some((run) => run[key] !== undefined) ? runs.filter((run) => run[key]).length : undefined;
  const notes = runs.flatMap(({ estimatedNoteTokens }) => estimatedNoteTokens ?? []);
  const expectedAmong = (idsOf: (run: Row) => readonly string[] | undefined): number =>
    sum(
      runs.map((run) => run.recallExpected?.filter((id) => idsOf(run)?.includes(id)).length ?? 0),
    );
  const recall = {
    expected: expectedAmong((run) => run.recallExpected),
    delivered: expectedAmong((run) => run.recallDelivered?.map(({ id }) => id)),
    claimed: expectedAmong((run) => run.recallClaimed),
  };
  return {
    arm,
    runs: runs.length,
    passed: runs.filter(hasPassed).length,
    failures: runs.filter(({ failure }) => failure).length,
    silent: countOf("silent"),
    coldStarts: countOf("coldStart"),
    meanEstimatedNoteTokens: notes.length > 0 ? mean(notes) : undefined,
    recall: recall.expected > 0 ? recall : undefined,
  };
}

export function hasPassed({ passed, failure }: Row): boolean {
  return passed && !failure;
}
