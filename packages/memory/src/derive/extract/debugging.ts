import { addDraft, type Content, type Draft, type Said, type Turn } from "../open-state.js";
import { isTestFile } from "../paths.js";
import * as cue from "../text/agent-cues.js";
import { namesCode, substanceOf } from "../text/terms.js";
import { asSentence, capitalised, clip, fit, withoutStop } from "../text/wording.js";
import { findingsOf } from "./findings.js";
import { leansBack, plain, statementsOf } from "./statements.js";

const MIN_CAUSE_SUBSTANCE = 4;
const MIN_FIX_SUBSTANCE = 3;
const MAX_CAUSE_CHARACTERS = 190;
const MAX_ATTEMPTS = 5;
const DISCOVERY =
  /^(?:now )?(?:i (?:can )?(?:see|found)|found) the (?:\w+ )?(?:issue|problem|bug)\s?[-–—:]\s?/i;
const INTENTION =
  /^(?:(?:now|so),? )?(?:let me|let['’]s|i['’]ll|i will|(?:i|we) (?:need to|should|can)) (?:just |now )?(?:(?:fix|solve|work around) (?:this|that|it)(?: by|:) )?/i;
const ONLY_LOOKS =
  /^(?:check|look|see|read|examine|debug|verify|run|test|investigate|search|find|trace|try a different|start by|edit|create a (?:plan|better))\b/i;
const PAST = /\b(?:[a-z]{3,}ed|was|were|made|lost|got|took|broke)\b/;
/** The agent's slips in code that it has only just written teach nothing about the project. */
const OWN_SLIP = /\b(?:I|I['’]m|I['’]ve|my)\b/;

/** Takes in what the agent says between tool calls, where a diagnosis is only a guess so far. */
export function followAside(turn: Turn, { passages, at }: Said): void {
  const sentences = passages.flatMap((passage) => passage.sentences);
  for (const [index, sentence] of sentences.entries()) {
    const text = plain(sentence);
    const isUndone = PAST.test(text) && cue.BACKS_OUT.test(sentences[index + 1] ?? "");
    const failed =
      (isUndone || cue.DEAD_END.test(text)) && !cue.NARRATION.test(text) && !cue.HEDGE.test(text);
    if (failed && turn.worked && !leansBack(text) && substanceOf(text) > 1)
      noteDeadEnd(turn, text, at);
    if (failed || cue.PERSISTS.test(text) || cue.SELF_CORRECTION.test(text))
      turn.suspicion = undefined;

    const announced = cue.FOUND_IT.test(sentences[index - 1] ?? "");
    if (
      (announced || cue.CAUSE.test(text)) &&
      !cue.NARRATION.test(text) &&
      !cue.FOUND_IT.test(text)
    ) {
      suspect(turn, causeAt(sentences, index), at);
    } else if (turn.suspicion && turn.suspicion.files.length === 0) {
      turn.suspicion.fix ??= fixIn(text);
    }
  }
  const lessons = findingsOf(statementsOf(passages.filter(({ depth }) => depth === 0))).filter(
    ({ kind, title }) =>
      kind !== "unresolved" &&
      !cue.DEAD_END.test(title) &&
      namesCode(title) &&
      !OWN_SLIP.test(title),
  );
  for (const { kind, title } of [...behavioursIn(sentences), ...lessons, ...surprisesIn(sentences)])
    addDraft(turn, { kind, title, at });
}

/** The suspicion as a memory, once the change made on it has been seen to hold. */
export function confirmed({ suspicion }: Turn): Draft[] {
  if (!suspicion || suspicion.files.every(isTestFile) || OWN_SLIP.test(suspicion.cause)) return [];
  const { cause, fix, files, errorId, at } = suspicion;
  if (
    !namesCode(cause) ||
    cue.BEHAVIOUR.test(cause) ||
    (!fix && (leansBack(cause) || /^Line \d/.test(cause)))
  )
    return [];
  const title = fix ? withFix(cause, fix) : clip(`Found and fixed: ${cause}`);
  return [{ key: "last fix", kind: "solution", title, files, at, solves: errorId }];
}

export function deadEndsOf({ deadEnds }: Turn): Draft[] {
  if (!deadEnds) return [];
  const { problem, attempts, at } = deadEnds;
  const tried = `Dead end: ${fit(attempts.map(withoutStop), 150, "; ")}.`;
  const title = problem ? clip(`${tried} The problem: ${problem}`) : tried;
  return substanceOf(title) >= MIN_CAUSE_SUBSTANCE
    ? [{ key: "dead ends", kind: "fact", title, at }]
    : [];
}

function suspect(turn: Turn, cause: string, at: string): void {
  const stated = !cue.HEDGE.test(cause) && substanceOf(cause) >= MIN_CAUSE_SUBSTANCE;
  // If the attempts fail, the reason given was wrong too, and only the symptom stands.
  if (stated) turn.doubted = asSentence(cause.split(/ because\b/)[0] ?? "");
  turn.suspicion = stated ? { cause, at, files: [], errorId: turn.failure?.id } : undefined;
}

function causeAt(sentences: readonly string[], index: number): string {
  const text = asSentence(capitalised(plain(sentences[index] ?? "").replace(DISCOVERY, "")));
  const before = plain(sentences[index - 1] ?? "");
  const needsIt = leansBack(text) && substanceOf(before) > 1 && !cue.NARRATION.test(before);
  return clip(needsIt ? `${asSentence(before)} ${text}` : text);
}

/** The plan in "Let me do X", unless X is only a look around. */
export function fixIn(text: string): string | undefined {
  const fix = text.replace(INTENTION, "");
  const states = fix !== text && !ONLY_LOOKS.test(fix) && substanceOf(fix) >= MIN_FIX_SUBSTANCE;
  return states ? asSentence(fix.replace(/^fix /, "change ")) : undefined;
}

function withFix(cause: string, fix: string): string {
  return clip(`${clip(cause, MAX_CAUSE_CHARACTERS)} Fix: ${fix}`);
}

/** What the agent ran into in a tool or library, with what it did about it. */
function behavioursIn(sentences: readonly string[]): Content[] {
  return sentences.flatMap((sentence, index) => {
    const text = asSentence(
      plain(sentence)
        .replace(DISCOVERY, "")
        .replace(/^The (?:\w+ )?(?:issue|problem) is that /, ""),
    );
    const known = cue.BEHAVIOUR.test(text) && !cue.HEDGE.test(text) && !OWN_SLIP.test(text);
    if (!known || substanceOf(text) < MIN_CAUSE_SUBSTANCE) return [];
    const fix = fixIn(plain(sentences[index + 1] ?? ""));
    return { kind: "fact", title: fix ? withFix(text, fix) : clip(text) };
  });
}

function noteDeadEnd(turn: Turn, attempt: string, at: string): void {
  turn.deadEnds ??= { problem: turn.doubted ?? turn.failure?.title, attempts: [], at };
  if (turn.deadEnds.attempts.length < MAX_ATTEMPTS) turn.deadEnds.attempts.push(clip(attempt));
}

/** "Interesting! tarfile strips the slash": something observed, where a guess would be hedged. */
function surprisesIn(sentences: readonly string[]): Content[] {
  if (!cue.SURPRISE.test(sentences[0] ?? "") || substanceOf(sentences[0] ?? "") > 3) return [];
  const title = asSentence(plain(sentences[1] ?? ""));
  const unfit = [cue.HEDGE, cue.NARRATION, cue.CAUSE, OWN_SLIP].some((pattern) =>
    pattern.test(title),
  );
  const whole =
    !leansBack(title) &&
    !/[:：]$/.test(sentences[1] ?? "") &&
    substanceOf(title) > MIN_CAUSE_SUBSTANCE;
  return whole && !unfit ? [{ kind: "fact", title: clip(title) }] : [];
}
