import type { Content, Turn } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { substanceBeyond, substanceOf } from "../text/terms.js";
import { clip } from "../text/wording.js";
import { causeOf, remediesFor } from "./cause.js";
import { compose, outcomeOf } from "./outcome.js";
import { quoteRequest } from "./quote-request.js";
import type { Statement } from "./statements.js";

const MAX_CAUSE_CHARACTERS = 170;
const MIN_SUBSTANCE = 2;
const MIN_HEADLINE_SUBSTANCE = 3;
/** A request with this many telling words that its outcome lacks says more than what to do. */
const MIN_NEWS = 5;
const MIN_LONE_CAUSE_SUBSTANCE = 8;
/** A cause among this many opening sentences makes the turn a repair, whatever was asked. */
const OPENING_SENTENCES = 3;
const FIX_LABEL =
  /^(?:(?:The )?(?:fix|solution)(?::| (?:is|was)(?: to|:)?)|Fixed (?:it |this )?by) /i;
const KEY_FIX = /\b(?:fixed|resolved|solved)\b.{10,100} by \w+ing\b/i;

/** What a turn that changed something did: a summary, or a solution and perhaps its bug. */
export function accountOfWork(turn: Turn, statements: readonly Statement[]): Content[] {
  const { gist, intent } = turn.request;
  const repairs = intent === "problem";
  const outcome = outcomeOf(statements);
  const cause =
    causeOf(statements) ?? (repairs ? (turn.suspicion?.cause ?? turn.cause) : undefined);
  const opensWithIt = outcome.slice(0, OPENING_SENTENCES).some((text) => cause?.includes(text));
  if (cause && (repairs || opensWithIt)) return repairOf(cause, statements, repairs ? gist : "");

  // A commit's own message is the better account of what it holds.
  if (turn.committed && turn.uncommitted.length === 0) {
    const keyFix = outcome.find((text) => KEY_FIX.test(text));
    return keyFix ? [{ kind: "solution", title: clip(keyFix) }] : [];
  }
  if (substanceOf(outcome.join(" ")) < MIN_SUBSTANCE) return [];
  const kind = repairs ? "solution" : "task_summary";
  return [{ kind, ...withRequest(turn, outcome, statements) }];
}

/** The outcome, after the request if that adds to it. */
function withRequest(
  { request: { gist, intent }, drafts }: Turn,
  outcome: readonly string[],
  statements: readonly Statement[],
): { title: string; text: string } {
  const repairs = intent === "problem";
  const bare = compose("", outcome, { breadth: !repairs });
  const request = quoteRequest(repairs ? "Reported" : "Asked", gist, compose("", outcome).title);
  if (request === "") return bare;
  const quoted = compose(`${request} Result:`, outcome, { breadth: !repairs });
  const [first = "", second = ""] = outcome;
  if (!repairs && isHeadline(first, statements)) {
    // What the user gave as the reason is often in the request alone.
    const costsNothing = quoted.title.endsWith(bare.title);
    const isKept = drafts.some(({ origin }) => origin === "user");
    return costsNothing && !isKept && substanceBeyond(request, bare.title) >= MIN_NEWS
      ? quoted
      : bare;
  }
  // A cause without its fix is half a memory, so the request gives way to the fix.
  const isFixed = !cue.DEED.test(first) && (cue.DEED.test(second) || /\bnow\b/.test(second));
  const crowdsOut = isFixed && !quoted.title.includes(second) && bare.title.includes(second);
  return crowdsOut && substanceOf(first) >= MIN_LONE_CAUSE_SUBSTANCE ? bare : quoted;
}

/** The solution holds the cause too, since a solved bug is not recalled. */
function repairOf(cause: string, statements: readonly Statement[], symptom: string): Content[] {
  const remedies = remediesFor(cause, statements);
  const [fix, ...more] = remedies;
  if (!fix || cue.FIX.test(cause) || cue.DEED.test(cause)) {
    return [{ kind: "solution", ...compose("", [cause, ...remedies]) }];
  }
  const lead = `${clip(cause, MAX_CAUSE_CHARACTERS)} Fix:`;
  const solution: Content = {
    kind: "solution",
    ...compose(lead, [fix.replace(FIX_LABEL, ""), ...more]),
  };
  const reported = quoteRequest("Reported", symptom, solution.title);
  return reported
    ? [{ kind: "bug", title: compose(`${reported} Cause:`, [cause]).title }, solution]
    : [solution];
}

/** A paragraph that says what was done needs no request in front of it. */
function isHeadline(sentence: string, statements: readonly Statement[]): boolean {
  const isParagraph = statements.some(({ text, depth }) => text === sentence && depth === 0);
  return isParagraph && cue.DEED.test(sentence) && substanceOf(sentence) >= MIN_HEADLINE_SUBSTANCE;
}
