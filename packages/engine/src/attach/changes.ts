import { diffEdit, type Edit } from "@contextmesh/hooks";
import { redact } from "@contextmesh/memory";

/** One file's part in a plan, fit to show. */
export interface Change {
  readonly file: string;
  readonly action: "create" | "edit" | "delete";
  readonly diff: string;
}

/** A line that only gains a comma is in the diff too, and it may hold a key. */
export function describeEdits(edits: readonly Edit[]): Promise<Change[]> {
  return Promise.all(
    edits.map(async (edit) => ({
      file: edit.path,
      action: actionOf(edit),
      diff: await redact(diffEdit(edit)),
    })),
  );
}

function actionOf({ before, after }: Edit): Change["action"] {
  if (!before) return "create";
  return after ? "edit" : "delete";
}
