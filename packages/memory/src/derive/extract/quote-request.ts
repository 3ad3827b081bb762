import { sentencesOf } from "../text/passages.js";
import { coverage } from "../text/terms.js";
import { fit } from "../text/wording.js";

const MAX_REQUEST_CHARACTERS = 125;
/** The share of a text's terms that another must hold to have said the same. */
const RESTATES = 0.6;
/** Less will do for a request than for a symptom, which a reader must recognise. */
const TOUCHES = 0.4;

/** The request in quotes, unless `account` already says as much. */
export function quoteRequest(label: "Asked" | "Reported", gist: string, account: string): string {
  const brief = fit(sentencesOf(gist), MAX_REQUEST_CHARACTERS);
  const enough = label === "Reported" ? RESTATES : TOUCHES;
  return coverage(brief, account) >= enough ? "" : `${label}: “${brief}”`;
}
