import type { Draft, Said, Turn } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { sentencesOf } from "../text/passages.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { ERRAND, THROWAWAY } from "../text/user-cues.js";
import { asSentence, clip, fit } from "../text/wording.js";
import { findingsOf, isOpenItem } from "./findings.js";
import { compose, outcomeOf } from "./outcome.js";
import { type Statement, standingAlone, statementsOf } from "./statements.js";

const MAX_REQUEST_CHARACTERS = 125;
const MAX_CAUSE_CHARACTERS = 170;
const MAX_FINDINGS = 6;
/** The share of a text's terms that another must hold to have said the same. */
const RESTATES = 0.6;
/** Less will do for a request than for a symptom, which a reader must recognise. */
const TOUCHES = 0.4;
const BEARS_ON = 0.15;
const MAX_PREAMBLE = 3;
const MIN_OUTCOME_SUBSTANCE = 3;
const MIN_ANSWER_SUBSTANCE = 6;
const CAUSE_SECTION =
  /^(the )?(root cause|cause|problem|issue|bug|diagnosis|what (was|went) wrong|why it \w+)( was| found| identified)?$|原因/i;
const FIX_SECTION = /^(the )?(fix|solution)/i;
const FIX_LABEL =
  /^(?:(?:The )?(?:fix|solution)(?::| (?:is|was)(?: to|:)?)|Fixed (?:it |this )?by) /i;
const EXPLAINS = /\b(?:because|but|instead of|so|was|were)\b/i;
/** Advice on what could be done, where an answer says what is. */
const SUPPOSES = /\b(would|could|you['’]d|when you|if you|options?)\b/i;

/** What a turn amounts to, given how it ends so far. Its own account has the key "outcome". */
export function conclusionOf(turn: Turn): Draft[] {
  const closing = closingOf(turn);
  if (!closing) return unfinished(turn);
  const { at } = closing;
  const statements = statementsOf(closing.passages);
  const opening = statements[0]?.text ?? "";
  // Much is changed through commands that name no file.
  const worked =
    turn.worked || (turn.usedTools && cue.DEED.test(opening) && !cue.ERRAND_DONE.test(opening));
  const { gist, intent } = turn.request;
  if (THROWAWAY.test(gist) || (!worked && (intent === "template" || cue.ABOUT_ITSELF.test(gist))))
    return [];

  const findings = findingsOf(statements)
    .filter(({ kind }) => kind !== "bug" || !worked)
    .filter(
      ({ kind, title }) =>
        kind !== "fact" || turn.usedTools || cue.DEAD_END.test(title) || namesCode(title),
    )
    .slice(0, MAX_FINDINGS)
    .map(({ kind, title, place }): Draft => ({ kind, title, key: `${place} ${at}`, at }));
  const found = findings.map(({ title }) => title).join(" ");
  const rest = statements
    .filter(({ sentence }) => !found.includes(sentence))
    .filter((statement) => !isOpenItem(statement));
  const account = (worked ? accountOfWork : accountOfInquiry)(turn, rest).map(
    (content): Draft => ({ ...content, key: content.kind === "bug" ? "bug" : "outcome", at }),
  );

  // When a finding is the reply's main point, what remains is only its detail.
  const [first, ...others] = findings;
  const [main = ""] = outcomeOf(statements);
  if (!first?.title.includes(main) || account.length > 1) return [...account, ...findings];
  const { title, text } = compose("", outcomeOf(rest));
  return [{ ...first, key: "outcome", text: `${title} ${text}`.trim() }, ...others];
}

type Content = Pick<Draft, "kind" | "title" | "text">;

function closingOf({ report, reply, interruptedAt }: Turn): Said | undefined {
  const last = interruptedAt ? undefined : reply;
  if (!report || !last) return report ?? last;
  const fuller = report.passages.length > last.passages.length;
  return fuller ? { at: last.at, passages: [...report.passages, ...last.passages] } : last;
}

function accountOfWork(turn: Turn, statements: readonly Statement[]): Content[] {
  const { gist, intent } = turn.request;
  const outcome = outcomeOf(statements);
  const stated = causeOf(statements);
  const cause = intent === "problem" ? (stated ?? turn.suspicion?.cause ?? turn.cause) : stated;
  const opensWithIt = outcome.slice(0, MAX_PREAMBLE).some((text) => cause?.includes(text));
  if (cause && (intent === "problem" || opensWithIt)) {
    const fixes = outcomeOf(fixesFirst(statements)).filter((text) => !cause.includes(text));
    const [fix, ...more] = fixes;
    if (!fix || cue.FIX.test(cause) || cue.DEED.test(cause)) {
      return [{ kind: "solution", ...compose("", [cause, ...fixes]) }];
    }
    const solution: Content = {
      kind: "solution",
      ...compose(`${clip(cause, MAX_CAUSE_CHARACTERS)} Fix:`, [
        fix.replace(FIX_LABEL, ""),
        ...more,
      ]),
    };
    const symptom = quoted("Reported", gist, solution.title);
    if (intent !== "problem" || !symptom) return [solution];
    return [{ kind: "bug", title: compose(`${symptom} Cause:`, [cause]).title }, solution];
  }

  // A commit's own message is the better account of what it holds.
  const committed = turn.committed && turn.uncommitted.length === 0;
  const keyFix = outcome.find((text) =>
    /\b(?:fixed|resolved|solved)\b.{10,100} by \w+ing\b/i.test(text),
  );
  if (committed) return keyFix ? [{ kind: "solution", title: clip(keyFix) }] : [];
  if (substanceOf(outcome.join(" ")) < MIN_OUTCOME_SUBSTANCE) return [];
  const [headline = ""] = outcome;
  const isHeadline = statements.some(({ text, depth }) => text === headline && depth === 0);
  const tellsAll =
    isHeadline && cue.DEED.test(headline) && substanceOf(headline) >= MIN_OUTCOME_SUBSTANCE;
  const label = intent === "problem" ? "Reported" : "Asked";
  const request =
    tellsAll && intent !== "problem" ? "" : quoted(label, gist, compose("", outcome).title);
  const kind = intent === "problem" ? "solution" : "task_summary";
  return [{ kind, ...compose(request && `${request} Result:`, outcome) }];
}

/** A turn that changed nothing is worth keeping if it found something out about the project. */
function accountOfInquiry(turn: Turn, statements: readonly Statement[]): Content[] {
  const { gist, intent } = turn.request;
  const outcome = outcomeOf(statements);
  const answer = (kind: Draft["kind"], label: string, sentences: readonly string[]): Content[] => {
    const request = quoted(label, gist, compose("", sentences).title);
    return [{ kind, ...compose(request && `${request} Found:`, sentences) }];
  };
  const cause = causeOf(statements);
  if (cause && (intent === "problem" || cause.includes(outcome[0] ?? ""))) {
    const sentences = [
      cause,
      ...outcomeOf(fixesFirst(statements)).filter((text) => !cause.includes(text)),
    ];
    const fixed = statements.some(
      ({ sentence }) => cue.DEED.test(sentence) && cue.FIX.test(sentence),
    );
    return answer(fixed ? "solution" : "bug", "Reported", sentences);
  }

  const sure = toThePoint(gist, outcome).filter(
    (text) => !cue.HEDGE.test(text) && !SUPPOSES.test(text),
  );
  const opening = compose("", sure).title;
  const grounded =
    turn.read.length > 0 || (turn.usedTools && intent !== "work") || namesCode(opening);
  const answers =
    gist !== "" &&
    !cue.HEDGE.test(outcome[0] ?? "") &&
    substanceOf(opening) >= MIN_ANSWER_SUBSTANCE;
  const informed = turn.usedTools || /^(why|how|what|where|which)\b|[？]/i.test(gist);
  return grounded && answers && informed && !(intent === "work" && ERRAND.test(gist))
    ? answer("fact", "Asked", sure)
    : [];
}

/** An answer from its first sentence that bears on the question. Advice is no answer. */
function toThePoint(question: string, answer: readonly string[]): readonly string[] {
  const start = answer.findIndex(
    (text) => /^(yes|no|because)\b/i.test(text) || coverage(question, text) >= BEARS_ON,
  );
  return answer.slice(0, MAX_PREAMBLE).some((text) => SUPPOSES.test(text)) &&
    !/^why/i.test(question)
    ? []
    : answer.slice(Math.max(0, start));
}

/** The request in quotes, unless `account` already says as much. */
function quoted(label: string, gist: string, account: string): string {
  const brief = fit(sentencesOf(gist), MAX_REQUEST_CHARACTERS);
  const enough = label === "Reported" ? RESTATES : TOUCHES;
  return coverage(brief, account) >= enough ? "" : `${label}: “${brief}”`;
}

function causeOf(statements: readonly Statement[]): string | undefined {
  for (const [index, { sentence, text, section }] of statements.entries()) {
    if (!(cue.CAUSE.test(sentence) || CAUSE_SECTION.test(section)) || cue.HEDGE.test(text))
      continue;
    const cause = standingAlone(statements, index) ?? text;
    if (substanceOf(cause) >= MIN_OUTCOME_SUBSTANCE) return cause;
  }
  // "X did this because of Y. Fixed by Z."
  const before = statements[statements.findIndex(({ sentence }) => /^Fixed\b/.test(sentence)) - 1];
  return before && !cue.DEED.test(before.text) && EXPLAINS.test(before.text)
    ? before.text
    : undefined;
}

function fixesFirst(statements: readonly Statement[]): Statement[] {
  const rank = ({ sentence, section, depth }: Statement): number =>
    2 * Number(cue.FIX.test(sentence) || FIX_SECTION.test(section)) +
    Number(depth === 0 && cue.DEED.test(sentence));
  return statements.toSorted((a, b) => rank(b) - rank(a));
}

/** Work that the user stopped midway, and has not returned to. */
function unfinished({ interruptedAt, request, worked, failure }: Turn): Draft[] {
  const matters =
    worked || (request.intent === "problem" && substanceOf(request.gist) >= MIN_OUTCOME_SUBSTANCE);
  if (!interruptedAt || !matters || request.gist === "") return [];
  const failing = failure && worked ? [asSentence(`Last failure: ${failure.title}`)] : [];
  const label = worked ? "Interrupted before it was finished" : "Reported, and left unsolved";
  const title = fit([`${label}: “${request.gist}”`, ...failing]);
  return [{ key: "unfinished", kind: "unresolved", title, at: interruptedAt }];
}
