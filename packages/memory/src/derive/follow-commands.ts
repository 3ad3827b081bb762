import {
  errorLineOf,
  isCheck,
  isTestRun,
  reportsFailure,
  tallyLineOf,
} from "./extract/commands.js";
import { confirmed } from "./extract/debugging.js";
import { fromCommit } from "./extract/documents.js";
import { idOf } from "./id-of.js";
import { addDraft, type OpenCall, type Turn } from "./open-state.js";
import { redacted } from "./redacted.js";
import { addTrace, type EventOf, link, type Session } from "./session.js";
import { clip } from "./text/wording.js";

type Result = EventOf<"tool-result">;

/** A verdict is at the start or the end of a command's output. */
const EDGE_LINES = 60;
const MAX_LINE_CHARACTERS = 1000;
const MAX_TITLE_CHARACTERS = 160;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it removes terminal colours
const COLOUR = /\u001b\[[\d;]{0,20}m/g;
/** Git prints this line for a commit that it made, even if a later command in the chain failed. */
const COMMIT_MADE = /^\[[^\]\n]{1,200} [0-9a-f]{7,40}\] /m;

/** Records a finished shell command, and what it says of the work before it. */
export async function followCommand(
  session: Session,
  turn: Turn,
  event: Result,
  command: string,
  commit: OpenCall["commit"],
): Promise<void> {
  const lines = edgesOf(event.text);
  const checks = isCheck(command);
  const committed = commit && (!event.failed || COMMIT_MADE.test(lines.join("\n")));
  const failed = !committed && (event.failed || (checks && reportsFailure(lines.join("\n"))));
  const id = idOf(event.id);
  const isTest = isTestRun(command) && !commit;
  const brief = async (line: string): Promise<string> =>
    clip(await redacted(line), MAX_TITLE_CHARACTERS);

  if (committed) {
    followCommit(session, turn, event, commit);
  } else if (isTest) {
    const title = `${failed ? "Failed" : "Passed"}: ${clip(command, MAX_TITLE_CHARACTERS)}`;
    addTrace(session, event, {
      id,
      kind: "test_result",
      title,
      text: await brief(tallyLineOf(lines)),
    });
    link(session, id, "depends_on", turn.lastChangeId);
  } else {
    addTrace(session, event, {
      id,
      kind: "tool_result",
      title: clip(command, MAX_TITLE_CHARACTERS),
    });
  }

  if (failed) {
    const error = {
      id: idOf(event.id, "error"),
      title: (await brief(errorLineOf(lines))) || "Failed",
    };
    addTrace(session, event, { ...error, kind: "error" });
    link(session, error.id, "caused_by", id);
    if (checks) turn.failure = error;
  } else if (checks) {
    link(session, turn.failure?.id, "solved_by", turn.lastChangeId);
    turn.failure = undefined;
  }
  if (checks && turn.suspicion?.files.length) judgeSuspicion(turn, failed);
}

function followCommit(
  session: Session,
  turn: Turn,
  event: Result,
  { subject, body }: NonNullable<OpenCall["commit"]>,
): void {
  const id = idOf(event.id);
  const files = turn.workingElsewhere ? [] : turn.uncommitted.splice(0);
  turn.workingElsewhere = false;
  addTrace(session, event, { id, kind: "commit", title: subject, files });
  for (const file of files) link(session, id, "depends_on", idOf(turn.id, "file_change", file));
  const links = [{ kind: "depends_on", to: id }] as const;
  for (const content of fromCommit(subject, body)) {
    addDraft(turn, { ...content, files, at: event.at, links });
    turn.committed = true;
  }
}

function judgeSuspicion(turn: Turn, failed: boolean): void {
  if (!failed) {
    for (const draft of confirmed(turn)) addDraft(turn, draft);
    turn.cause = turn.suspicion?.cause;
  }
  turn.suspicion = undefined;
}

/** Whole lines only, since a secret cut in two would escape redaction. */
function edgesOf(output: string): string[] {
  const lines = output.split("\n");
  lines.splice(EDGE_LINES, Math.max(0, lines.length - 2 * EDGE_LINES));
  return lines
    .filter((line) => line.length <= MAX_LINE_CHARACTERS)
    .map((line) => line.replace(COLOUR, "").trim())
    .filter((line) => line !== "" && !/^Exit code \d+$|^[\w+/=]{40,}$/.test(line));
}
