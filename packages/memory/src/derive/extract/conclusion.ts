import type { Draft, Turn } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { asSentence, clip, fit } from "../text/wording.js";
import { findingsOf } from "./findings.js";
import { compose, outcomeOf } from "./outcome.js";
import { type Statement, standingAlone, statementsOf } from "./statements.js";

const MAX_REQUEST_CHARACTERS = 120;
const MAX_CAUSE_CHARACTERS = 170;
const MAX_DETAIL_CHARACTERS = 600;
const MAX_FINDINGS = 5;
/** The share of a text's terms that another must hold to have said the same. */
const RESTATES = 0.6;
const MIN_OUTCOME_SUBSTANCE = 3;
const MIN_ANSWER_SUBSTANCE = 6;
const CAUSE_SECTION =
  /^(the )?(root cause|cause|problem|issue|bug|diagnosis|what (was|went) wrong|why it \w+)( \w+)?$/i;
const FIX_SECTION = /^(the )?(fix|solution)/i;

/** What a turn amounts to, given how it ends so far. */
export function conclusionOf(turn: Turn): Draft[] {
  const closing = [turn.report, turn.interruptedAt ? undefined : turn.reply].filter(
    (said) => !!said,
  );
  const at = closing.at(-1)?.at;
  if (!at) return unfinished(turn);
  const statements = statementsOf(closing.flatMap(({ passages }) => passages));
  const grounded = turn.usedTools || statements.some(({ text }) => namesCode(text));
  const findings = findingsOf(statements)
    .filter(({ kind, title }) => grounded || kind !== "fact" || cue.DEAD_END.test(title))
    .slice(0, MAX_FINDINGS)
    .map(
      ({ kind, title, passage }): Draft => ({ kind, title, key: `${kind} ${passage} ${at}`, at }),
    );

  const found = findings.map(({ title }) => title).join(" ");
  const rest = statements.filter(({ text }) => !found.includes(text));
  const account = accountOf(turn, rest, at, grounded);
  // When a finding is the reply's main point, what remains is only its detail.
  const leads =
    findings[0]?.kind === "decision" && findings[0].title.includes(outcomeOf(statements)[0] ?? "");
  if (!leads || account.some(({ kind }) => kind === "solution")) return [...account, ...findings];
  const text = fit(outcomeOf(rest), MAX_DETAIL_CHARACTERS);
  return findings.map((finding, index) => (index === 0 ? { ...finding, text } : finding));
}

function accountOf(
  turn: Turn,
  statements: readonly Statement[],
  at: string,
  grounded: boolean,
): Draft[] {
  const { gist, intent } = turn.request;
  const cause =
    causeOf(statements) ??
    (intent === "problem" ? (turn.suspicion?.cause ?? turn.cause) : undefined);
  const outcome = outcomeOf(statements);
  const draft = (kind: Draft["kind"], lead: string, sentences: readonly string[]): Draft => {
    const { title, rest } = compose(lead, sentences);
    const key = kind === "bug" ? "bug" : "outcome";
    return { key, kind, title, text: fit(rest, MAX_DETAIL_CHARACTERS), at };
  };
  const asked = (label: string, sentences: readonly string[], then: string): string =>
    coverage(gist, compose("", sentences).title) >= RESTATES
      ? ""
      : `${label}: “${clip(gist, MAX_REQUEST_CHARACTERS)}” ${then}:`;

  if (cause && (intent === "problem" || !turn.worked || cause.includes(outcome[0] ?? ""))) {
    const others = outcomeOf(fixesFirst(statements)).filter((text) => !cause.includes(text));
    const fixed =
      turn.worked || statements.some(({ text }) => cue.FIX.test(text) && /\bfixed\b/i.test(text));
    if (!fixed) return [draft("bug", asked("Reported", [cause], "Found"), [cause, ...others])];
    const whole = cue.FIX.test(cause) || others.length === 0;
    const solution = draft("solution", "", [
      whole ? cause : clip(cause, MAX_CAUSE_CHARACTERS),
      ...others,
    ]);
    const reported = intent === "problem" && asked("Reported", [cause], "Cause");
    return reported ? [{ ...draft("bug", reported, [cause]), text: "" }, solution] : [solution];
  }
  // A commit's own message is the better account of what it holds.
  if (turn.committed && turn.uncommitted.length === 0) return [];
  const substance = substanceOf(outcome.join(" "));
  if (turn.worked || (turn.usedTools && intent === "work")) {
    if (substance < (turn.worked ? MIN_OUTCOME_SUBSTANCE : MIN_ANSWER_SUBSTANCE)) return [];
    const solved = turn.worked && intent === "problem";
    const lead = asked(solved ? "Reported" : "Asked", outcome, "Result");
    return [draft(solved ? "solution" : "task_summary", lead, outcome)];
  }
  const answer = outcome.filter((text) => !cue.HEDGE.test(text));
  const answers =
    grounded && gist !== "" && answer[0] === outcome[0] && substance >= MIN_ANSWER_SUBSTANCE;
  return answers ? [draft("fact", asked("Asked", answer, "Answer"), answer)] : [];
}

function causeOf(statements: readonly Statement[]): string | undefined {
  for (const [index, { text, section }] of statements.entries()) {
    if (!(cue.CAUSE.test(text) || CAUSE_SECTION.test(section)) || cue.HEDGE.test(text)) continue;
    const cause = standingAlone(statements, index) ?? text;
    if (substanceOf(cause) >= MIN_OUTCOME_SUBSTANCE) return cause;
  }
  return undefined;
}

function fixesFirst(statements: readonly Statement[]): Statement[] {
  const isFix = ({ text, section }: Statement): boolean =>
    cue.FIX.test(text) || FIX_SECTION.test(section);
  return [...statements.filter(isFix), ...statements.filter((statement) => !isFix(statement))];
}

/** Work that the user stopped midway, and has not returned to. */
function unfinished({ interruptedAt, request, changed, failure }: Turn): Draft[] {
  if (!interruptedAt || changed.length === 0 || request.gist === "") return [];
  const failing = failure ? [asSentence(`Last failure: ${failure.title}`)] : [];
  const title = fit([`Interrupted before it was finished: “${request.gist}”`, ...failing]);
  return [{ key: "unfinished", kind: "unresolved", title, at: interruptedAt }];
}
