import type { Content } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { type Passage, passagesOf } from "../text/passages.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { asSentence, capitalised, clip, tidy } from "../text/wording.js";
import { findingsOf } from "./findings.js";
import { compose, outcomeOf } from "./outcome.js";
import { statementsOf } from "./statements.js";

/** Memories from what an agent writes for the record: commit messages, plans and recaps. */

const MIN_SUBSTANCE = 4;
const CHORE = /^(?:wip\b|merge\b|fixup!|squash!|bump\b|release\b|(?:chore|style)(?:\([^)]*\))?:)/i;
const CONVENTIONAL_PREFIX = /^(?:feat|fix|docs|refactor|perf|test|build|ci)(?:\(([^)]*)\))?!?: /;
const APPROACH_SECTION = /solution|approach|overview|summary|goal|design|decision/i;
/** Lint, formatting and editing mishaps are part of every session, and news to no one. */
const ROUTINE =
  /\b(?:unused|format(?:ting|ter)?|lint|typo|whitespace|nesting|complexity|incremental\w* edit\w*|still referenced|before defining|not been read|string to replace)\b/i;

/** A bare subject says less than the reply that follows it, so only a message with a body counts. */
export function fromCommit(subject: string, body: string): Content[] {
  const unwrapped = body.replace(/(?<=[^\n:])\n(?!\s*(?:[-*#|\n]|\d+\.))\s*/g, " ");
  const details = outcomeOf(statementsOf(passagesOf(unwrapped)));
  const headline = capitalised(
    subject.replace(CONVENTIONAL_PREFIX, (_, scope) => (scope ? `${scope}: ` : "")),
  );
  if (CHORE.test(subject) || substanceOf(details.join(" ")) < MIN_SUBSTANCE) return [];
  const news = details.filter((detail) => coverage(detail, headline) < 1);
  const kind = /^fix/i.test(subject) ? "solution" : "task_summary";
  return [{ kind, ...compose(`Committed: ${asSentence(headline)}`, news) }];
}

/** A plan in brief: its heading, then its approach. */
export function briefOfPlan(plan: string): string {
  const heading = tidy(/^#+ (.*)$/m.exec(plan)?.[1] ?? "").replace(
    /^(?:\w+ )?plan(?:\s?[:-]\s?| to |$)/i,
    "",
  );
  const statements = statementsOf(passagesOf(plan));
  const approach = statements.filter(({ section }) => APPROACH_SECTION.test(section));
  const lead = substanceOf(heading) > 0 ? [asSentence(heading)] : [];
  const sentences = outcomeOf(approach.length > 0 ? approach : statements);
  return compose("Approved plan:", [...lead, ...sentences]).title;
}

/** The fixes and decisions that a compaction summary lists. */
export function fromRecap(passages: readonly Passage[]): Content[] {
  const found: Content[] = [];
  let part = "";
  for (const [index, passage] of passages.entries()) {
    const text = passage.sentences.join(" ");
    if (/^[\w ]{5,40}:$/.test(text) && passage.depth < 2) part = text;
    const heading = `${part} ${passage.section}`;
    if (
      /errors and fixes/i.test(heading) &&
      cue.FIX.test(text) &&
      namesCode(text) &&
      !ROUTINE.test(text)
    ) {
      found.push({ kind: "solution", title: clip(text) });
    } else if (/problem solving|decisions/i.test(heading)) {
      const findings = findingsOf(statementsOf(passages.slice(index, index + 1)));
      found.push(
        ...findings
          .filter(({ kind }) => kind === "decision")
          .map(({ kind, title }) => ({ kind, title })),
      );
    }
  }
  return found;
}
