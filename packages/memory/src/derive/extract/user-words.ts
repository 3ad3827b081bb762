import { addDraft, type Said, type Turn } from "../open-state.js";
import { CONCEDES, HEDGE, NARRATION, RECOMMENDS } from "../text/agent-cues.js";
import { type Passage, sentencesOf } from "../text/passages.js";
import { coverage, namesCode, substanceOf } from "../text/terms.js";
import { REDIRECTS, SEQUENCING } from "../text/user-cues.js";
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
  readonly interrupted: boolean;
  /** The command that the user turned down with these words. */
  readonly refused?: string;
}

const MAX_QUOTE_CHARACTERS = 170;
const MAX_AGREED_QUOTE_CHARACTERS = 125;
const MAX_RULING_CHARACTERS = 260;
const MAX_COMMAND_CHARACTERS = 60;
const MIN_SUBSTANCE = 3;
/** Naming code is worth as much as repeating a fifth of the user's terms. */
const CODE_BONUS = 0.2;
const PROPOSAL_LABEL =
  /^(?:(?:my )?recommendation:|option \w ?[:.–—-]|i(?:'d| would)? (?:recommend|suggest|propose)) /i;

/** Notes the user's rulings, and words that may prove to be a correction. */
export function hear(
  turn: Turn,
  prompt: Prompt,
  { promptId, at, afterWork, interrupted, refused }: Occasion,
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
  if (!afterWork || prompt.rulings.length > 0 || reports || text === "") return;
  const redirects = interrupted && REDIRECTS.test(text) && !SEQUENCING.test(text);
  turn.steering = {
    promptId,
    text,
    refused,
    certain: ((prompt.objects && prompt.rejects === undefined) || redirects) && !/[?？]/.test(text),
  };
}

/** "Yes, do that" or "option B" makes a decision of what the agent proposed in `offer`. */
export function hearAssent(
  turn: Turn,
  { sentences }: Prompt,
  offer: Said | undefined,
  at: string,
): void {
  const said = sentences.join(" ");
  const statements = statementsOf(offer?.passages ?? []);
  const option = /\boption \w\b/i.exec(said)?.[0].toLowerCase();
  const index = statements.findIndex(({ text, section }) =>
    option
      ? [text, section].some((label) => label.toLowerCase().startsWith(option))
      : RECOMMENDS.test(text) && coverage(said, text) >= 0.5,
  );
  const [chosen, next] = index < 0 ? [] : statements.slice(index);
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

/** Keeps what was heard, now that the agent has responded to it with `answer` or with a tool call. */
export function takeUp(turn: Turn, at: string, answer: readonly Passage[] = []): void {
  const { steering } = turn;
  for (const ruling of turn.heard.splice(0)) addDraft(turn, ruling);
  turn.steering = undefined;
  const conceded = CONCEDES.test(answer[0]?.sentences.slice(0, 2).join(" ") ?? "");
  if (!steering || !(steering.certain || conceded)) return;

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
  const { text, refused, promptId } = steering;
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
  addDraft(turn, {
    kind: "decision",
    title,
    origin: "user",
    at,
    links: [{ kind: "caused_by", to: promptId }],
  });
}
