import type { Request } from "../open-state.js";
import type { Verdict } from "../reconsider.js";
import { REASON } from "../text/agent-cues.js";
import { passagesOf } from "../text/passages.js";
import { substanceOf } from "../text/terms.js";
import * as cue from "../text/user-cues.js";
import { asSentence, capitalised, fit } from "../text/wording.js";

export interface Prompt extends Request {
  /** What the user wrote, without what they pasted. */
  readonly sentences: readonly string[];
  /** Sentences that hold beyond this task: standing rules and decisions. */
  readonly rulings: readonly string[];
  /** Sentences that limit this task. */
  readonly constraints: readonly string[];
  readonly objects: boolean;
  /** It does little more than say yes. */
  readonly accepts: boolean;
  /** Whether it asks for something, and whether it opens by doing so. */
  readonly asks: boolean;
  readonly commands: boolean;
  readonly rejects?: Verdict;
}

const MAX_GIST_CHARACTERS = 200;
const MAX_RULINGS = 4;
/** Past this, a prompt is a pasted document or a template, and its "always" is not the user's. */
const MAX_TYPED_SENTENCES = 25;
const MIN_SUBSTANCE = 2;
const MAX_ASSENT_SUBSTANCE = 2;

/** From here on, the rest of a paragraph was pasted. */
const PASTED =
  /^(diff --git|@@ |Traceback |[$>❯➜%] |[{[<]|\s*at \S+ \(|\s*File "|\d{4}-\d\d-\d\d[ T]\d|\d\d:\d\d:\d\d|\S*(Error|Exception)\b[^ ]*:|(error|warning|warn|info|debug|fatal|npm err!?)(\[\w+\])?[: ]|[\w./-]+:\d+[: ])/i;
/** A question typed straight under a paste. */
const AFTERWORD = /^(?:why|what|how|any idea|can you|could you|fix (?:it|this))\b/i;
const ERROR = /(?:Error|Exception):|^(?:\S+ )?(?:error|fatal|panic|traceback|failed)\b/im;
const PLEASANTRY =
  /^((hey|hi|hello)( claude| codex| there)?|ok(ay)?|thanks|thank you|great|cool|nice|perfect|excellent|fine|fair enough|never mind|but|awesome|oh no|oh|well|so|now|also|and|alright|right|hmm+|yes|yeah)\b[,.!: ]+/i;
const POLITE_OPENING =
  /^(please,? |(can|could|would|will) you (please )?(help (me )?(to )?|mind )?|would you mind |i('d| would) like (to ask you to|you to|your help (with|to)) |i (want|need) you to )/i;
const SMILEY = / [:;]-?[()D](?= |$)/g;
const BACKGROUND = /^(?:i|we|my|our|the|this|there|here|it)\b/i;
const TEMPLATE = /^(you are (a|an|the)\b|your (task|job|role) is\b)/i;

/** Reads what a user typed. `text` is already redacted. */
export function readPrompt(text: string): Prompt {
  const message = text.replace(/^\/[\w:-]+(\s|$)/, "");
  const typedText = withoutPastes(message);
  const passages = passagesOf(typedText);
  const pastesError = ERROR.test(message) && !ERROR.test(typedText.replace(/```.*```/s, ""));
  const sentences = passages
    .flatMap((passage) => passage.sentences)
    .map(withoutPleasantries)
    .filter(Boolean);
  const telling = sentences.filter((sentence) => substanceOf(sentence) >= MIN_SUBSTANCE);
  const statements = sentences.filter(
    (sentence) => !/[?？]$/.test(sentence) && substanceOf(sentence) > 0,
  );
  const typed = sentences.length <= MAX_TYPED_SENTENCES && !TEMPLATE.test(text);
  const asks = telling.some(
    (sentence) => cue.ASKS.test(sentence) && !cue.PROHIBITION.test(sentence),
  );
  const rules = (sentence: string): boolean =>
    (cue.STANDING_RULE.test(sentence) &&
      !cue.PROBLEM.test(sentence.split(/because|,|:/)[0] ?? "")) ||
    cue.USER_DECISION.test(sentence) ||
    cue.REQUIREMENT.test(sentence) ||
    // "Don't" beside a request limits that request, unless it comes with a reason.
    (cue.PROHIBITION.test(sentence) &&
      (!asks || REASON.test(sentence)) &&
      !cue.SEQUENCING.test(sentence) &&
      !cue.FOR_NOW.test(sentence) &&
      substanceOf(sentence) >= MIN_SUBSTANCE);
  const opening = sentences.slice(0, 3).join(" ");
  const heading = /^#+ (?:Plan: )?(.{8,200})$/m.exec(text.slice(0, 400))?.[1];

  return {
    sentences,
    gist:
      heading && !typed
        ? heading
        : gistOf(asks ? telling.filter((line) => !cue.PROHIBITION.test(line)) : telling),
    intent: TEMPLATE.test(text)
      ? "template"
      : pastesError
        ? "problem"
        : intentOf(sentences.slice(0, 4).filter((sentence) => !rules(sentence))),
    rejects: cue.STILL_BROKEN.test(opening)
      ? "failed"
      : cue.UNDO.test(opening)
        ? "unwanted"
        : undefined,
    rulings: typed ? statements.filter(rules).slice(0, MAX_RULINGS).map(inContext(sentences)) : [],
    constraints: statements.filter((sentence) => cue.CONSTRAINT.test(sentence) || rules(sentence)),
    accepts:
      cue.ACCEPTS.test(text.trim()) &&
      substanceOf(sentences.join(" ")) <= MAX_ASSENT_SUBSTANCE &&
      !/[?？]/.test(text),
    objects: cue.OBJECTION.test(sentences[0] ?? ""),
    asks,
    commands: cue.COMMANDS.test(telling[0] ?? ""),
  };
}

function withoutPastes(text: string): string {
  let pasting = false;
  let inDiff = false;
  const typed = text
    .trimEnd()
    .split("\n")
    .filter((line, index, lines) => {
      inDiff =
        line.startsWith("diff --git") ||
        (inDiff && /^([-+@ \\]|index |new |deleted |$)/.test(line));
      if (index === lines.length - 1 && AFTERWORD.test(line)) pasting = false;
      pasting = line.trim() !== "" && (pasting || PASTED.test(line.replace(/^\[Image #\d+\]/, "")));
      return /^\s*(```|~~~)/.test(line) || !(inDiff || pasting || isCode(line));
    });
  return typed.join("\n");
}

function isCode(line: string): boolean {
  const symbols =
    line.replace(/`[^`]*`|https?:\S+|@\S+/g, "").match(/[{}()[\]=;<>|$#^~\\]/g)?.length ?? 0;
  return (
    /^( {4}|\t)(?!\s*[-*\d])/.test(line) ||
    /[{};]$/.test(line) ||
    (symbols > 4 && symbols > line.length / 10)
  );
}

function withoutPleasantries(sentence: string): string {
  return sentence.replace(PLEASANTRY, "").replace(PLEASANTRY, "").replace(SMILEY, "");
}

/** The opening of the prompt, with its request if that comes later. */
function gistOf(sentences: readonly string[]): string {
  const request = BACKGROUND.test(sentences[0] ?? "")
    ? sentences.findIndex(
        (line) => cue.ASKS.test(line) || cue.PROBLEM.test(line) || line.endsWith("?"),
      )
    : 0;
  const chosen = sentences.slice(Math.max(0, request)).map((sentence) => {
    const direct = sentence.replace(POLITE_OPENING, "");
    return asSentence(capitalised(direct === sentence ? direct : direct.replace(/\?$/, "")));
  });
  const [background] = request > 0 ? sentences : [];
  const fitsWhole =
    background && background.length + (chosen[0]?.length ?? 0) < MAX_GIST_CHARACTERS * 0.6;
  return fit(
    fitsWhole ? [asSentence(capitalised(background)), ...chosen] : chosen,
    MAX_GIST_CHARACTERS,
  );
}

function intentOf(sentences: readonly string[]): Request["intent"] {
  // "Add a test that fails on..." orders work, whatever else it mentions.
  const reports = sentences.filter(
    (line) => !cue.COMMANDS.test(line) || /\b(?:fix|find|investigate)\b/i.test(line),
  );
  if (reports.some((line) => cue.PROBLEM.test(line) || cue.STILL_BROKEN.test(line)))
    return "problem";
  return sentences.some((line) => cue.QUESTION.test(line)) ? "question" : "work";
}

/** Adds the sentence before a ruling that leans on it, and the one after that gives its reason. */
function inContext(sentences: readonly string[]): (ruling: string) => string {
  return (ruling) => {
    const index = sentences.indexOf(ruling);
    const [before, after = ""] = [sentences[index - 1], sentences[index + 1]];
    const leans =
      before && substanceOf(ruling) < 3 && /\b(it|that|this|them|those)\b/i.test(ruling);
    const explains = /^(it|they|that|this|because|otherwise|the reason)\b.*[^?]$/i.test(after);
    const parts = [...(leans ? [before] : []), ruling, ...(explains ? [after] : [])];
    return parts.map((part) => asSentence(capitalised(part))).join(" ");
  };
}
