import { NARRATION, OFFER } from "../text/agent-cues.js";
import { itemsUnder, type Passage } from "../text/passages.js";
import { substanceOf } from "../text/terms.js";
import { asSentence, capitalised, fit, withoutStop } from "../text/wording.js";

/** A sentence of the agent's, without its flourishes. */
export interface Statement {
  readonly sentence: string;
  /** The sentence with the list that it introduces, if any. */
  readonly text: string;
  /** Statements of one paragraph or list item share this. */
  readonly passage: number;
  readonly depth: number;
  readonly section: string;
}

const FLOURISH =
  /^(?:(?:perfect|great(?: \w+)?|excellent|good(?: news| catch| point)?|done|all done|awesome|ok(?:ay)?|sure|absolutely|exactly|got it|understood|aha|ah|interesting|i see|so|actually|wait|summary|you['’]re (?:absolutely )?right)(?:[!,.:]+| [-–—])(?:\s+|$))+|^(?:Looking at|Based on|After (?:reviewing|checking|examining)) [^,]{3,60}, (?:I can (?:see|confirm) (?:that )?)?/i;
const FIRST_PERSON =
  /^(?:I|We)(?:['’]ve| have)? (?:now |also |just |successfully )*(?=(?!need)\w+ed\b|made|built|wrote|set|put|split|kept|left|chose|went|found)|^Successfully /;
const LINE_NUMBERS = / \(lines? [\d, –-]{1,30}\)/g;
const ANNOUNCEMENT =
  /^(?:here(?:['’]s| is| are)|below is|the following|this is what|i (?:now )?(?:have|understand)\b.{0,30}\b(?:picture|context|understanding|information|everything))/i;
const LEANS_BACK =
  /^(?:(?:this|that|these|those|it|they|both|which|so|but|however|instead|otherwise|then|therefore)\b|[这它]|これ|それ)/i;
/** Points back from the middle of a sentence: "Went this way because...". */
const POINTS_BACK =
  /^\w+(?: with| for)? (?:this|that|it)(?: (?:way|route|approach|option|design|one))? (?:rather|instead|over|because|since|so|to|as)\b/i;
/** "Added a retry limit - so that...": a list item whose label says it all. */
const DEED_LABEL = /^([A-Z][a-z]+(?:ed|es|ds|ts|ps) [^:]{6,70}?)(?::| [-–—]) /;
const MAX_LIST_CHARACTERS = 200;

/** What the agent stated, in order. Questions, offers and announcements are left out. */
export function statementsOf(passages: readonly Passage[]): Statement[] {
  return passages.flatMap(({ sentences, depth, section }, passage) =>
    sentences.flatMap((logged, index) => {
      const bare = plain(logged);
      if (bare === "" || [OFFER, ANNOUNCEMENT, NARRATION].some((cue) => cue.test(bare))) return [];
      const promises = /[:：]$/.test(bare);
      const introduces = promises || (depth > 0 && !/[.!。]$/.test(bare));
      const items =
        introduces && index === sentences.length - 1 ? itemsUnder(passages, passage) : [];
      // A colon with no list after it promised a code block or a table, which is gone.
      if (promises && substanceOf(bare) < (items.length > 0 ? 1 : 5)) return [];
      const sentence = asSentence(bare);
      return {
        sentence,
        text: items.length > 0 ? withItems(bare, items) : sentence,
        passage,
        depth,
        section,
      };
    }),
  );
}

export function plain(sentence: string): string {
  const bare = sentence.replace(FLOURISH, "").replace(FIRST_PERSON, "").replace(LINE_NUMBERS, "");
  const sober = bare.replace(/ (?:successfully|comprehensive)\b/g, "").replace(/!+$/, ".");
  return sentence.startsWith(bare.slice(0, 3)) ? sober : capitalised(sober);
}

export function leansBack(text: string): boolean {
  return LEANS_BACK.test(text);
}

/** A statement with the one before it, if it cannot be read alone. Undefined if there is none. */
export function standingAlone(statements: readonly Statement[], index: number): string | undefined {
  const { text, passage } = statements[index] as Statement;
  if (!leansBack(text) && !POINTS_BACK.test(text)) return text;
  const before = statements[index - 1];
  const adjoins = before && passage - before.passage <= 1 && !leansBack(before.text);
  return adjoins ? `${before.text} ${text}` : undefined;
}

/** A list item as its label alone, if the label names a deed. */
export function inBrief(item: string): string {
  const [, label = ""] = DEED_LABEL.exec(item) ?? [];
  return substanceOf(label) >= 2 && label.split("`").length % 2 === 1 ? label : item;
}

/** What a list item says after such a label. */
export function inDetail(item: string): string {
  return capitalised(item.replace(DEED_LABEL, ""));
}

function withItems(leadIn: string, items: readonly Passage[]): string {
  const whole = items.map(({ sentences }) =>
    withoutStop(plain(sentences[0] ?? "")).replace(/ with$/, ""),
  );
  const listed = whole.join("").length > MAX_LIST_CHARACTERS ? whole.map(inBrief) : whole;
  return asSentence(`${withoutStop(leadIn)}: ${fit(listed, MAX_LIST_CHARACTERS, "; ")}`);
}
