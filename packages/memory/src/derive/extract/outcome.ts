import { coverage, namesCode, substanceOf } from "../text/terms.js";
import {
  asSentence,
  capitalised,
  clip,
  fit,
  MAX_TITLE_CHARACTERS,
  widthOf,
} from "../text/wording.js";
import { inBrief, inDetail, leansBack, type Statement } from "./statements.js";

/** Sections that praise the work, tally it or tell the user what to do, and do not say what it was. */
const PADDING_SECTION =
  /benefit|advantage|^test(s|ing| results?| coverage| it\b.*| checklist)?$|verif|validat|usage|how to|example|next step|\b(ways|options|approaches|suggestions)\b|impact|stat(istic)?s$|^(sources|references)$/i;
const PADDING =
  /^(all |\d+\+? )*(\w+ ){0,3}(tests?|checks?|specs?)\b.{0,30}\b(pass|green|not run)|^((now )?you (can|may|should)|run |try |refresh |open it)|^(the |these )?(changes?|fix(es)?) (is|are|were) (in|minimal)\b|^(\w+ ){1,3}complete\.$|^(files? (modified|changed|created)|(modified|changed|new|updated) files):/i;
const ANNOUNCES_ABILITY = /^you can now\b/i;
const PRAISE =
  /\b(cleaner|more (maintainable|readable|robust|efficient)|better (user experience|maintainability)|works? (perfectly|as expected|correctly))\b/i;
const SUMS_UP =
  /^(in (short|summary)|tl;dr|bottom line|(my )?(recommendation|verdict|conclusion)|short answer)\b/i;
const MIN_SUBSTANCE = 2;
const REPEATS = 0.7;
/** With this much of a title unused, a sentence cut short is better than none. */
const MIN_ROOM = 130;
const MANY_SENTENCES = 5;
const MAX_DETAIL_CHARACTERS = 700;

/** The sentences that say what came of a turn, most telling first, without repeats. */
export function outcomeOf(statements: readonly Statement[]): string[] {
  const sumsUp = ({ text }: Statement): number => Number(SUMS_UP.test(text));
  const chosen: string[] = [];
  for (const { sentence, text, section } of statements.toSorted((a, b) => sumsUp(b) - sumsUp(a))) {
    const padding =
      PADDING_SECTION.test(section) ||
      (PRAISE.test(text) && !namesCode(text)) ||
      (PADDING.test(sentence === text ? text : `${sentence.slice(0, -1)}:`) &&
        !(text === statements[0]?.text && ANNOUNCES_ABILITY.test(text)));
    if (
      padding ||
      substanceOf(text) <
        (text === statements[0]?.text && text.split(" ").length > 4 ? 1 : MIN_SUBSTANCE) ||
      coverage(text, chosen.join(" ")) >= REPEATS
    )
      continue;
    // "This method..." leans on a heading that names the method.
    const needsHeading = chosen.length === 0 && leansBack(text) && substanceOf(section) > 0;
    chosen.push(needsHeading ? `${section}: ${text}` : withoutEmptyLabel(text));
  }
  return chosen;
}

/** "Added proper imports: Added `Mock`" says it once too often. */
function withoutEmptyLabel(text: string): string {
  return text.replace(/^([A-Z][a-z]+ed) [\w ]{3,30}: (?=\1 )/, "");
}

/**
 * Fills a title with `lead` and as many sentences as fit. What it leaves out becomes the text.
 * For `breadth`, the items of a long list give only their labels.
 */
export function compose(
  lead: string,
  sentences: readonly string[],
  { breadth = false } = {},
): { title: string; text: string } {
  let title = lead;
  for (const [index, sentence] of sentences.entries()) {
    const label = inBrief(sentence);
    const crowded = breadth && index > 0 && sentences.length >= MANY_SENTENCES;
    const part = asSentence(
      title.includes(label) ? inDetail(sentence) : crowded ? label : sentence,
    );
    const room = MAX_TITLE_CHARACTERS - widthOf(title) - 1;
    if (widthOf(part) > room) {
      if (room >= MIN_ROOM || index === 0)
        title = `${title} ${clip(part, Math.max(room, MIN_ROOM))}`;
      break;
    }
    title = `${title} ${part}`;
  }
  const rest = sentences.filter((sentence) => !title.includes(sentence));
  return {
    title: clip(capitalised(title.trim().replace(/(^|Found: )(?:But|So|However),? /, "$1"))),
    text: fit(rest, MAX_DETAIL_CHARACTERS),
  };
}
