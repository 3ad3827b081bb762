import { addDraft, type Turn } from "../open-state.js";
import {
  ACKNOWLEDGES,
  ALTERNATIVES,
  CONCEDES,
  HEDGE,
  NARRATION,
  RECOMMENDS,
} from "../text/agent-cues.js";
import { type Passage, sentencesOf } from "../text/passages.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { CORRECTS, FOR_NOW, REDIRECTS, SEQUENCING } from "../text/user-cues.js";
import { asSentence, capitalised, clip, fit } from "../text/wording.js";
import { fixIn } from "./debugging.js";
import type { Prompt } from "./read-prompt.js";
import { plain, statementsOf } from "./statements.js";

/** When and how the user spoke. */
export interface Occasion {
  readonly promptId: string;
  readonly at: string;
  /** Whether there is work of the agent's for the words to correct. */
  readonly afterWork: boolean;
  readonly afterChange?: boolean;
  readonly interrupted: boolean;
  /** The command that the user turned down with these words. */
  readonly refused?: string;
}

const MAX_QUOTE_CHARACTERS = 170;
const MAX_AGREED_QUOTE_CHARACTERS = 125;
const MAX_RULING_CHARACTERS = 260;
const MAX_QUESTION_CHARACTERS = 80;
const MAX_COMMAND_CHARACTERS = 60;
const MIN_SUBSTANCE = 3;
/** Naming code is worth as much as repeating a fifth of the user's terms. */
const CODE_BONUS = 0.2;
const ASSENT =
  /\b(?:makes sense|agreed|sounds good|good (?:call|idea)|lgtm)\b|好的?|可以|就这[么样]办?/gi;
const ASKS_ADVICE = /^should\b.*\bor\b/i;
const PROPOSAL_LABEL =
  /^(?:(?:my )?recommendation:|option \w ?[:.–—-]|i(?:'d| would)? (?:recommend|suggest|propose)) /i;

/** Notes the user's rulings, and words that may prove to be a correction. */
export function hear(
  turn: Turn,
  prompt: Prompt,
  { promptId, at, afterWork, afterChange, interrupted, refused }: Occasion,
): void {
  const links = [{ kind: "caused_by", to: promptId }] as const;
  for (const ruling of prompt.rulings) {
    const title = `The user said: “${clip(ruling, MAX_RULING_CHARACTERS)}”`;
    turn.heard.push({ kind: "decision", title, origin: "user", at, links });
  }
  const telling = prompt.sentences.slice(0, 2).filter((sentence) => substanceOf(sentence) > 0);
  const text = fit(
    telling.map((line) => asSentence(capitalised(line))),
    MAX_QUOTE_CHARACTERS,
  );
  const reports = prompt.rejects === "failed" || (prompt.intent === "problem" && !prompt.objects);
  if (prompt.rulings.length > 0 || reports || text === "") return;
  const redirects = interrupted && REDIRECTS.test(text) && !SEQUENCING.test(text);
  const corrects = afterChange && !prompt.commands && CORRECTS.test(text) && !SEQUENCING.test(text);
  const objects = prompt.objects && prompt.rejects === undefined;
  turn.steering = {
    afterWork,
    promptId,
    text,
    refused,
    certain: afterWork && Boolean(objects || redirects || corrects) && !/[?？]/.test(text),
  };
}

/** "Yes, do that" or "option B" makes a decision of what the agent proposed in `offer`. */
export function hearAssent(
  turn: Turn,
  { sentences }: Prompt,
  { reply: offer, request }: Turn,
  at: string,
): void {
  const said = sentences.join(" ").replace(ASSENT, "");
  const statements = statementsOf(offer?.passages ?? []);
  const option = /\boption \w\b/i.exec(said)?.[0].toLowerCase();
  const index = statements.findIndex(({ text, section }) =>
    option
      ? [text, section].some((label) => label.toLowerCase().startsWith(option))
      : RECOMMENDS.test(text) && coverage(said, text) >= 0.5,
  );
  // To "should we do X or Y?", the answer's opening is the proposal.
  const isAdvice =
    !option &&
    substanceOf(said) === 0 &&
    ASKS_ADVICE.test(request.gist) &&
    !HEDGE.test(statements[0]?.text ?? "");
  const [chosen, next] = index < 0 && !isAdvice ? [] : statements.slice(Math.max(0, index));
  if (!chosen) return;
  const heading =
    option && !chosen.text.toLowerCase().startsWith(option) ? [asSentence(chosen.section)] : [];
  const proposal = [
    ...heading,
    chosen.text,
    ...(next?.passage === chosen.passage ? [next.text] : []),
  ];
  const title = clip(
    `The user accepted the agent's proposal: ${proposal.join(" ").replace(PROPOSAL_LABEL, "")}`,
  );
  turn.heard.push({
    kind: "decision",
    title,
    origin: "user",
    at,
    links: [{ kind: "caused_by", to: turn.promptId }],
  });
}

/** An answer that opens by naming one of the ways that the agent laid out is a choice among them. */
export function hearChoice(turn: Turn, prompt: Prompt, previous: Turn, at: string): void {
  const offer = (previous.reply?.passages ?? [])
    .flatMap(({ section, sentences }) => [section, ...sentences])
    .join(" ");
  const said = prompt.sentences.map((line) => asSentence(capitalised(line)));
  const [named = ""] = (said[0] ?? "").split(/[,;:]| [-–—] | (?:because|since) /);
  const chooses =
    !previous.worked &&
    (RECOMMENDS.test(offer) || ALTERNATIVES.test(offer)) &&
    prompt.rulings.length === 0 &&
    prompt.intent === "work" &&
    !prompt.commands &&
    substanceOf(named) > 0 &&
    substanceOf(named) <= MIN_SUBSTANCE &&
    coverage(named, offer) === 1;
  if (!chooses || previous.request.gist === "") return;
  const question = fit(sentencesOf(previous.request.gist), MAX_QUESTION_CHARACTERS);
  turn.heard.push({
    kind: "decision",
    title: clip(`Asked: “${question}” The user chose: “${fit(said, MAX_QUOTE_CHARACTERS)}”`),
    origin: "user",
    at,
    links: [{ kind: "caused_by", to: turn.promptId }],
  });
}

/** Keeps what was heard, now that the agent has responded to it with `answer` or with a tool call. */
export function takeUp(turn: Turn, at: string, answer: readonly Passage[] = []): void {
  const { steering } = turn;
  for (const ruling of turn.heard.splice(0)) addDraft(turn, ruling);
  turn.steering = undefined;
  if (!steering) return;
  const opening = answer[0]?.sentences.slice(0, 2).join(" ") ?? "";
  const conceded = steering.afterWork && CONCEDES.test(opening);
  const links = [{ kind: "caused_by", to: steering.promptId }] as const;
  if (!steering.certain && !conceded) {
    if (isOnlyNoted(steering.text, answer) && !turn.usedTools) {
      turn.noted = {
        kind: "decision",
        title: `The user said: “${steering.text}”`,
        origin: "user",
        at,
        links,
      };
    }
    return;
  }

  // The agent's restatement often says what "that" and "it" were, and answers a question.
  const restated = (conceded ? (answer[0]?.sentences ?? []) : [])
    .map(plain)
    .flatMap((sentence) =>
      NARRATION.test(sentence) ? (fixIn(sentence) ?? []) : asSentence(sentence),
    )
    .filter((sentence) => substanceOf(sentence) >= MIN_SUBSTANCE && !HEDGE.test(sentence));
  const aptness = (sentence: string): number =>
    coverage(steering.text, sentence) + (namesCode(sentence) ? CODE_BONUS : 0);
  const [agreed] = restated.toSorted((a, b) => aptness(b) - aptness(a));
  const { text, refused } = steering;
  if (!agreed && (/[?？]/.test(text) || substanceOf(text) < (refused ? 1 : MIN_SUBSTANCE))) return;
  const lead = refused
    ? `The user turned down \`${clip(refused, MAX_COMMAND_CHARACTERS)}\``
    : "The user corrected the agent";
  const { gist } = turn.request;
  const context = agreed
    ? `Agreed: ${agreed}`
    : !refused && coverage(gist, text) < 0.5 && `The task: ${gist}`;
  const said = `${lead}: “${agreed ? fit(sentencesOf(text), MAX_AGREED_QUOTE_CHARACTERS) : text}”`;
  const title = agreed ? clip(`${said} ${context}`) : fit([said, context || ""]).trim();
  addDraft(turn, { kind: "decision", title, origin: "user", at, links });
}

/** Words that get "Understood" and no work are an instruction for later, whatever their form. */
function isOnlyNoted(text: string, answer: readonly Passage[]): boolean {
  return (
    answer.length === 1 &&
    ACKNOWLEDGES.test(answer[0]?.sentences[0] ?? "") &&
    substanceOf(text) >= MIN_SUBSTANCE &&
    ![/[?？]/, FOR_NOW].some((pattern) => pattern.test(text))
  );
}
