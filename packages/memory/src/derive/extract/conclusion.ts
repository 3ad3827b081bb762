import type { Draft, Said, Turn } from "../open-state.js";
import * as cue from "../text/agent-cues.js";
import { namesCode, substanceOf } from "../text/terms.js";
import { THROWAWAY } from "../text/user-cues.js";
import { asSentence, clip, fit } from "../text/wording.js";
import { accountOfInquiry } from "./account-of-inquiry.js";
import { accountOfWork } from "./account-of-work.js";
import { findingsOf, isOpenItem } from "./findings.js";
import { compose, outcomeOf } from "./outcome.js";
import { quoteRequest } from "./quote-request.js";
import { statementsOf } from "./statements.js";

const MAX_FINDINGS = 6;
const MIN_PROBLEM_SUBSTANCE = 3;

/** What a turn amounts to, given how it ends so far. Its own account has the key "outcome". */
export function conclusionOf(turn: Turn): Draft[] {
  const closing = closingOf(turn);
  if (!closing) return unfinished(turn);
  const { at } = closing;
  const statements = statementsOf(closing.passages);
  const opening = statements[0]?.text ?? "";
  // Much is changed through commands that name no file.
  const worked =
    turn.worked || (turn.usedTools && cue.DEED.test(opening) && !cue.ERRAND_DONE.test(opening));
  const { gist, intent } = turn.request;
  if (THROWAWAY.test(gist) || (!worked && (intent === "template" || cue.ABOUT_ITSELF.test(gist))))
    return [];

  const findings = findingsOf(statements)
    .filter(({ kind }) => kind !== "bug" || !worked)
    .filter(
      ({ kind, title }) =>
        kind !== "fact" || turn.usedTools || cue.DEAD_END.test(title) || namesCode(title),
    )
    .slice(0, MAX_FINDINGS)
    .map(({ kind, title, place }): Draft => ({ kind, title, key: `${place} ${at}`, at }));
  const found = findings.map(({ title }) => title).join(" ");
  const rest = statements
    .filter(({ sentence }) => !found.includes(sentence))
    .filter((statement) => !isOpenItem(statement));
  const account = (worked ? accountOfWork : accountOfInquiry)(turn, rest).map(
    (content): Draft => ({ ...content, key: content.kind === "bug" ? "bug" : "outcome", at }),
  );

  // When a finding is the reply's main point, what remains is only its detail.
  const [first, ...others] = findings;
  const [main = ""] = outcomeOf(statements);
  if (!first?.title.includes(main) || account.length > 1) return [...account, ...findings];
  const { title, text } = compose("", outcomeOf(rest));
  // "Could not reproduce it" needs the request, to say what "it" was.
  const request =
    first.kind === "unresolved" && /^(?:\S+ ){1,4}(?:it|this|that)\b/.test(first.title)
      ? quoteRequest("Reported", gist, first.title)
      : "";
  const told = request ? clip(`${request} Found: ${first.title}`) : first.title;
  return [{ ...first, title: told, key: "outcome", text: `${title} ${text}`.trim() }, ...others];
}

function closingOf({ report, reply, interruptedAt }: Turn): Said | undefined {
  const last = interruptedAt ? undefined : reply;
  if (!report || !last) return report ?? last;
  const fuller = report.passages.length > last.passages.length;
  return fuller ? { at: last.at, passages: [...report.passages, ...last.passages] } : last;
}

/** Work that the user stopped midway, and has not returned to. */
function unfinished({ interruptedAt, request, worked, failure }: Turn): Draft[] {
  const matters =
    worked || (request.intent === "problem" && substanceOf(request.gist) >= MIN_PROBLEM_SUBSTANCE);
  if (!interruptedAt || !matters || request.gist === "") return [];
  const failing = failure && worked ? [asSentence(`Last failure: ${failure.title}`)] : [];
  const label = worked ? "Interrupted before it was finished" : "Reported, and left unsolved";
  const title = fit([`${label}: “${request.gist}”`, ...failing]);
  return [{ key: "unfinished", kind: "unresolved", title, at: interruptedAt }];
}
