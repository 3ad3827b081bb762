import { coverage, substanceOf } from "../text/terms.js";
import { asSentence, clip, MAX_TITLE_CHARACTERS, widthOf } from "../text/wording.js";
import { leansBack, type Statement } from "./statements.js";

/** Sections that praise the work or tally it, and say nothing of what it was. */
const PADDING_SECTION =
  /benefit|advantage|files? (modified|changed|created)|(modified|changed|new) files|^test(s|ing| results?| coverage)?$|verif|validat|quality|usage|how to|example|next step|impact|stat(istic)?s$/i;
const PADDING =
  /^(all |\d+\+? )*(\w+ ){0,3}(tests?|checks?|specs?)\b.{0,30}\b(pass|green)|\b(cleaner|more (maintainable|readable|robust|efficient)|better (user experience|maintainability)|works? (perfectly|as expected|correctly))\b|^(you can|run |try |refresh )|^(the |these )?(changes?|fix(es)?) (is|are|were) (in|minimal)\b/i;
const MIN_SUBSTANCE = 2;
const REPEATS = 0.7;
/** Room that is worth filling with a statement cut short. */
const MIN_ROOM = 90;

/** The statements that say what came of a turn, most telling first, without repeats. */
export function outcomeOf(statements: readonly Statement[]): string[] {
  const chosen: string[] = [];
  for (const { text, section } of statements) {
    const empty =
      PADDING_SECTION.test(section) || PADDING.test(text) || substanceOf(text) < MIN_SUBSTANCE;
    if (empty || coverage(text, chosen.join(" ")) >= REPEATS) continue;
    chosen.push(chosen.length === 0 ? withSubject(text, section) : text);
  }
  return chosen;
}

/** Splits sentences into a title that starts with `lead`, and the detail that did not fit. */
export function compose(
  lead: string,
  sentences: readonly string[],
): { title: string; rest: string[] } {
  let title = lead;
  let used = 0;
  for (const sentence of sentences) {
    const room = MAX_TITLE_CHARACTERS - widthOf(title) - 1;
    if (widthOf(sentence) > room) {
      if (room >= MIN_ROOM || used === 0)
        title = `${title} ${clip(sentence, Math.max(room, MIN_ROOM))}`;
      break;
    }
    title = `${title} ${asSentence(sentence)}`;
    used += 1;
  }
  return { title: clip(title.trim()), rest: sentences.slice(used) };
}

/** "This method..." under a heading that names the method. */
function withSubject(text: string, section: string): string {
  return leansBack(text) && substanceOf(section) > 0 ? `${section}: ${text}` : text;
}
