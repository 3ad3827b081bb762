import { NARRATION, OFFER } from "../text/agent-cues.js";
import { itemsUnder, type Passage } from "../text/passages.js";
import { substanceOf } from "../text/terms.js";
import { asSentence, capitalised, fit, withoutStop } from "../text/wording.js";

/** A sentence of the agent's, with the items that it introduces, and without its flourishes. */
export interface Statement {
  readonly text: string;
  /** Statements of one paragraph or list item share this. */
  readonly passage: number;
  readonly depth: number;
  readonly section: string;
}

const FLOURISH =
  /^(?:(?:perfect|great|excellent|good(?: news)?|done|all done|awesome|ok(?:ay)?|sure|absolutely|got it|understood|aha|ah|yes|interesting|i see|so|in summary|in short|summary|tl;dr|you['’]re (?:absolutely )?right|good catch)(?:[!,.:]+| [-–—])(?:\s+|$))+/i;
const FIRST_PERSON =
  /^(?:I|We)(?:['’]ve| have)? (?:now |also |just |successfully )*(?=\w+ed\b|made|built|wrote|written|set|put|split|kept|left|chose|went|found)|^Successfully /;
const ANNOUNCEMENT = /^(?:here(?:['’]s| is| are)|below is|the following|this is what)\b/i;
const LEANS_BACK =
  /^(?:(?:this|that|these|those|it|they|both|which|so|but|however|instead|otherwise|then|therefore)\b|[这它]|これ|それ)/i;

/** What the agent stated, in order. Questions, offers and announcements are left out. */
export function statementsOf(passages: readonly Passage[]): Statement[] {
  return passages.flatMap(({ sentences, depth, section }, passage) =>
    sentences.flatMap((sentence, index) => {
      const items = index === sentences.length - 1 ? itemsUnder(passages, passage) : [];
      const text = plain(sentence);
      if (text === "" || OFFER.test(text) || ANNOUNCEMENT.test(text) || NARRATION.test(text))
        return [];
      const introduces = /[:：]$/.test(text) || (depth > 0 && !/[.!。]$/.test(text));
      if (introduces && items.length > 0)
        return [{ text: withItems(text, items), passage, depth, section }];
      // What a trailing colon promised is a code block or a table, which is gone.
      const dangles = /[:：]$/.test(text) && substanceOf(text) < 5;
      return dangles ? [] : [{ text: asSentence(text), passage, depth, section }];
    }),
  );
}

export function plain(sentence: string): string {
  const bare = sentence.replace(FLOURISH, "").replace(FIRST_PERSON, "");
  return capitalised(bare.replace(/ successfully\b/, "").replace(/!+$/, "."));
}

export function leansBack(text: string): boolean {
  return LEANS_BACK.test(text);
}

/** A statement with the one before it, if it cannot be read alone. Undefined if there is none. */
export function standingAlone(statements: readonly Statement[], index: number): string | undefined {
  const { text, passage } = statements[index] as Statement;
  if (!leansBack(text)) return text;
  const before = statements[index - 1];
  const adjoins = before && passage - before.passage <= 1 && !leansBack(before.text);
  return adjoins ? `${before.text} ${text}` : undefined;
}

function withItems(leadIn: string, items: readonly Passage[]): string {
  const listed = items.map(({ sentences }) => withoutStop(plain(sentences[0] ?? "")));
  return asSentence(`${withoutStop(leadIn)}: ${fit(listed, 600, "; ")}`);
}
