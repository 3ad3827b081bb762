import * as cue from "../text/agent-cues.js";
import { substanceOf } from "../text/terms.js";
import { outcomeOf } from "./outcome.js";
import { type Statement, standingAlone } from "./statements.js";

const MIN_SUBSTANCE = 3;
const CAUSE_SECTION =
  /^(the )?(root cause|cause|problem|issue|bug|diagnosis|what (was|went) wrong|why it \w+)( was| found| identified)?$|原因/i;
const FIX_SECTION = /^(the )?(fix|solution)/i;
const EXPLAINS = /\b(?:because|but|instead of|so|was|were)\b/i;

/** What a reply says was wrong, unless it is only guessing. */
export function causeOf(statements: readonly Statement[]): string | undefined {
  for (const [index, { sentence, text, section }] of statements.entries()) {
    if (!(cue.CAUSE.test(sentence) || CAUSE_SECTION.test(section)) || cue.HEDGE.test(text))
      continue;
    const cause = standingAlone(statements, index) ?? text;
    if (substanceOf(cause) >= MIN_SUBSTANCE) return cause;
  }
  // "X did this because of Y. Fixed by Z."
  const before = statements[statements.findIndex(({ sentence }) => /^Fixed\b/.test(sentence)) - 1];
  return before && !cue.DEED.test(before.text) && EXPLAINS.test(before.text)
    ? before.text
    : undefined;
}

/** The rest of the reply's outcome, with what was done about `cause` first. */
export function remediesFor(cause: string, statements: readonly Statement[]): string[] {
  const rank = ({ sentence, section, depth }: Statement): number =>
    2 * Number(cue.FIX.test(sentence) || FIX_SECTION.test(section)) +
    Number(depth === 0 && cue.DEED.test(sentence));
  return outcomeOf(statements.toSorted((a, b) => rank(b) - rank(a))).filter(
    (text) => !cause.includes(text),
  );
}
