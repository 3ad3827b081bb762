import { type Options, readOptions } from "./read-options.js";
import * as cue from "./stance-cues.js";
import { type Terms, termsOf, without } from "./term-sets.js";

/** What a statement is about, and what it is for and against. */
export interface Stance {
  /** Every term of the statement, its reason included. */
  readonly terms: Terms;
  /** Terms of what its first claim affirms: neither its reason nor what it turns down. */
  readonly affirmed: Terms;
  readonly rejected: Terms;
  /** The affirmed terms that are not options: what the choice is about. */
  readonly subject: Terms;
  /** The subject without any detail that trails the choice. */
  readonly topic: Terms;
  readonly options: Options;
  /** Where or how, as in "from the release branch". */
  readonly value: { readonly preposition: string; readonly terms: Terms };
  /** What it gives up without saying for what, as in "Heroku is shut down". */
  readonly retired: readonly Terms[];
  /** Terms of its reason and its later sentences. */
  readonly aside: Terms;
  /** It speaks of changing something, as in "now" or "switched". */
  readonly isChange: boolean;
  /** It adds to something, as in "also", or only weighs it up. */
  readonly leavesStanding: boolean;
  /** It holds "here" or "for this", and does not say where that is. */
  readonly hasUnnamedScope: boolean;
}

interface Clause {
  readonly claim: string;
  /** The claim without the phrases that it turns down. */
  readonly rest: string;
  readonly retires: readonly string[];
  readonly negates: readonly string[];
}

const MAX_CHARACTERS = 600;
const SPELLING = new RegExp(
  String.raw`\b(?:${Object.keys(cue.SPELLINGS).join("|").replaceAll(".", "\\.")})\b`,
  "gi",
);
let filler: Terms | undefined;

export function readStance(statement: string): Stance {
  const whole = statement
    .slice(0, MAX_CHARACTERS)
    .replace(SPELLING, (name) => cue.SPELLINGS[name.toLowerCase()] ?? name);
  const unframed = whole.replace(cue.FRAME, "");
  const text = unframed.replace(cue.TURNABOUT, "");
  const clauses = text
    .split(cue.CLAUSE_END)
    .map(readClause)
    .filter(({ claim }) => tellingTerms(claim).size > 0);
  const [main = readClause("")] = clauses;
  const { options } = readOptions(main.rest);
  const subject = subjectOf(main.rest);
  const topic = subjectOf(main.rest.replace(cue.ADJUNCT, ""));
  const [, preposition = "", value = ""] = cue.VALUE.exec(main.rest) ?? [];
  const rejected = clauses.flatMap(({ retires, negates }) => [...retires, ...negates]);
  const unscoped = clauses.filter(
    ({ claim, rest }) => subjectOf(rest).size === 0 || cue.EXCHANGE.test(claim),
  );
  return {
    terms: tellingTerms(whole),
    affirmed: tellingTerms(main.rest),
    rejected: tellingTerms(rejected.join(" ")),
    subject,
    topic: topic.size > 0 ? topic : subject,
    options,
    value: { preposition, terms: tellingTerms(value) },
    retired: unscoped
      .flatMap((clause) => (clause === main ? [...main.retires, ...main.negates] : clause.retires))
      .map(tellingTerms),
    aside: tellingTerms(text.replace(main.claim, " ")),
    isChange: text !== unframed || cue.CHANGE.test(main.claim) || main.retires.length > 0,
    hasUnnamedScope: cue.UNNAMED_SCOPE.test(main.claim),
    leavesStanding: cue.ADDITION.test(main.claim) || cue.UNREALISED.test(main.claim),
  };
}

function readClause(clause: string): Clause {
  const [claim = ""] = clause.trim().replace(/\.$/, "").split(cue.REASON);
  const retires: string[] = [];
  const negates: string[] = [];
  if (cue.UNREALISED.test(claim)) return { claim, rest: claim, retires, negates };
  const into = (phrases: string[]) => (_: string, phrase: string) => {
    phrases.push(phrase);
    return " ";
  };
  const rest = cue.RETIREMENTS.reduce((left, each) => left.replace(each, into(retires)), claim);
  return { claim, rest: rest.replace(cue.NEGATION, into(negates)), retires, negates };
}

function subjectOf(claim: string): Terms {
  return tellingTerms(readOptions(claim).others);
}

function tellingTerms(text: string): Terms {
  filler ??= termsOf(cue.FILLER);
  return without(termsOf(text.replace(cue.CJK_FILLER, " ")), filler);
}
