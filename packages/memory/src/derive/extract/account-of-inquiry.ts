import type { Content, Turn } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { ERRAND, TOUR } from "../text/user-cues.js";
import { causeOf, remediesFor } from "./cause.js";
import { compose, outcomeOf } from "./outcome.js";
import { quoteRequest } from "./quote-request.js";
import type { Statement } from "./statements.js";

/** The share of a question's terms that a sentence must hold to be answering it. */
const BEARS_ON = 0.15;
const OPENING_SENTENCES = 3;
const MIN_SUBSTANCE = 6;
/** Advice on what could be done, where an answer says what is. */
const SUPPOSES = /\b(would|could|(?:you|i)['’]d|when you|if you|options?)\b/i;
const ALL_CLEAR = /^(everything|all|it) (looks|is) (good|fine|ok|in order)\b/i;
const ANSWERS = /^(?:yes|no|because|(?:it|that)(?:['’]s| is) (?:an?|there|because|to|for))\b/i;
const OPEN_QUESTION = /^(why|how|what|where|which)\b|？/i;

/** A turn that changed nothing is worth keeping if it found something out about the project. */
export function accountOfInquiry(turn: Turn, statements: readonly Statement[]): Content[] {
  const { gist, intent } = turn.request;
  const outcome = outcomeOf(statements);
  const [opening = ""] = outcome;
  const found = (kind: Content["kind"], sentences: readonly string[]): Content[] => {
    const request = quoteRequest(
      kind === "fact" ? "Asked" : "Reported",
      gist,
      compose("", sentences).title,
    );
    return [{ kind, ...compose(request && `${request} Found:`, sentences) }];
  };

  const cause = causeOf(statements);
  if (cause && (intent === "problem" || cause.includes(opening))) {
    const fixed = statements.some(
      ({ sentence }) => cue.DEED.test(sentence) && cue.FIX.test(sentence),
    );
    return found(fixed ? "solution" : "bug", [cause, ...remediesFor(cause, statements)]);
  }
  if (
    (gist === "" && intent !== "problem") ||
    cue.HEDGE.test(opening) ||
    (intent === "work" && ERRAND.test(gist))
  )
    return [];
  if (TOUR.test(gist) || ALL_CLEAR.test(statements[0]?.text ?? "")) return [];
  const answer = toThePoint(gist, outcome).filter(
    (text) => !cue.HEDGE.test(text) && !SUPPOSES.test(text),
  );
  const { title } = compose("", answer);
  return substanceOf(title) >= MIN_SUBSTANCE && isAboutProject(turn, title)
    ? found("fact", answer)
    : [];
}

/** An answer from its first sentence that bears on the question. Advice is no answer. */
function toThePoint(question: string, answer: readonly string[]): readonly string[] {
  const advises = answer.slice(0, OPENING_SENTENCES).some((text) => SUPPOSES.test(text));
  if (advises && !/^why/i.test(question)) return [];
  const start = answer.findIndex(
    (text, index) =>
      (index === 0 && cue.RECOMMENDS.test(text)) ||
      ANSWERS.test(text) ||
      coverage(question, text) >= BEARS_ON,
  );
  return answer.slice(Math.max(0, start));
}

/** What the model knows without looking, it will know next time too. */
function isAboutProject({ usedTools, read, request }: Turn, answer: string): boolean {
  if (!usedTools) return OPEN_QUESTION.test(request.gist) && namesCode(answer);
  return read.length > 0 || request.intent !== "work" || namesCode(answer);
}
