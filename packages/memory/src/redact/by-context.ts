import type { Span } from "./redact.js";

// Every repetition below is bounded or cannot backtrack, which keeps the scan linear.
const SECRET_NAME =
  "(?:pass(?:word|wd|phrase)|(?<![a-z])(?:pwd?|pass)|secret|token|credentials?|(?:api|access|secret|private|signing|encryption|license|master|auth|account|session)[_ -]?key|_key)(?:[_-]?(?:base|value|\\d))?";
const PASSWORD_WORD =
  "(?:pass(?:word|phrase|code)|passwd|passwort|kennwort|mot de passe|contraseña|senha|пароль|密码|密碼|口令|パスワード|비밀번호)";
const QUOTED = String.raw`\\?"(?<double>[^"\n]{1,4096}?)\\?"|'(?<single>[^'\n]{1,4096})'|\x60(?<ticked>[^\x60\n]{1,4096})\x60`;
const VALUE = String.raw`(?:${QUOTED}|(?<bare>[^\s"'\x60]+))`;

interface Rule {
  /** The secret is its one named group that matched. */
  readonly pattern: RegExp;
  /** Whether a match is a secret, and not code or prose about one. */
  readonly accepts?: (value: string, match: RegExpExecArray) => boolean;
}

const rule = (source: string, accepts?: Rule["accepts"], flags = "i"): Rule => ({
  pattern: new RegExp(source, `dg${flags}`),
  accepts,
});

const RULES: readonly Rule[] = [
  // Assignments: PGPASSWORD=x, "apiKey": "x", --token x
  rule(
    String.raw`${SECRET_NAME}\\?["']?[ \t]{0,8}(?:=>|:=|[=:](?![=:]))[ \t]{0,8}${VALUE}`,
    isAssigned,
  ),
  // The name and the value apart: ENV API_KEY x, <password>x</password>, set("api_key", "x")
  rule(
    String.raw`\b(?:ENV|setx|set|setenv) [\w.-]{0,40}?${SECRET_NAME} (?:--body |-b )?${VALUE}`,
    isOpaque,
  ),
  rule(String.raw`<[\w:.-]{0,40}?${SECRET_NAME}>(?<secret>[^<\n]{1,400})<\/`),
  rule(String.raw`\(["'][\w.-]{0,40}?${SECRET_NAME}["'], ?(?:${QUOTED})`, isOpaque),
  rule(String.raw`${SECRET_NAME}["']?,?\s{1,40}["']?value["']?: ${VALUE}`, isOpaque),
  rule(
    String.raw`${SECRET_NAME}(?::\*\*|\*\*:| ->| →| for(?: [\w.@-]{1,40}){1,3}:) ${VALUE}`,
    isOpaque,
  ),
  rule(
    String.raw`\b(?:echo|printf)(?: -n)? ${VALUE} ?\|[^\n]{0,200}?(?:--password-stdin|--with-token|\bsudo -S|\bsecret (?:set|put)\b)`,
  ),
  rule(String.raw`--[\w-]{0,30}?${SECRET_NAME}[ \t]{1,8}(?!-)${VALUE}`, isOpaqueOrQuoted),
  rule(String.raw`\b(?:mysql\w{0,8}|mariadb)\b[^\n]{0,200}? -p${VALUE}`, undefined, ""),
  rule(
    String.raw`\b(?:sshpass -p|redis-cli\b[^\n]{0,200}? -a|(?:login|mongo(?:sh|dump|restore)?)\b[^\n]{0,200}? -p) ?${VALUE}`,
  ),
  rule(String.raw`\bcurl\b[^\n]{0,400}? (?:-u ?|--user[ =])["']?[^\s:]{0,100}:(?<secret>[^\s"']+)`),
  rule(String.raw`\b(?:identified by|with password|encrypted password) (?:${QUOTED})`),
  // Headers
  rule(
    String.raw`\bauthorization\\?["']?[:=] ?\\?["']?(?:(?:bearer|basic|token|digest|apikey) )?(?<secret>[\w.~+/=-]{6,})`,
    (value, [whole]) => isOpaque(value) || /(bearer|basic|token) \S{12}/i.test(whole),
  ),
  rule(String.raw`\bbearer (?<secret>[\w.~+/=-]{8,})`, isOpaque),
  rule(String.raw`\bcookie: ?(?<secret>[\w.-]{1,100}=[^\n"'\x60]+)`),
  // URLs
  rule(String.raw`:\/\/[^\s:/@]{0,200}:(?<secret>[^\s/]{1,400})@`),
  rule(String.raw`:\/\/(?<secret>[\w-]{20,400})@`),
  rule(String.raw`[?&](?:key|sig|signature|auth|code|x-amz-signature)=(?<secret>[^\s&"'#)]{8,})`),
  // Sentences: "the staging password is hunter2", "log in with password hunter2"
  rule(
    String.raw`(?:${PASSWORD_WORD}|\b(?:secret|token|api key|access key|pin|pass|pwd?))\b(?: (?:for|of|to|on)(?: \S{1,40}){1,4}?)?(?:,[a-z ]{3,30},)?(?: |(?=['’]s))(?:['’]s|is|was|to|ist|est|es|é|lautet)(?: now| still| just| set to)?:? ${VALUE}`,
    isStated,
  ),
  rule(
    String.raw`${PASSWORD_WORD}(?:(?:是|为|為|は|는|은|：) ?| (?:ist |est |es |- )?)["'\x60]?(?![=:])(?<bare>[!#-&(-_a-~]{4,})`,
    isOpaque,
  ),
  rule(String.raw`\bpwd? (?<bare>[^\s"'\x60]+)`, isOpaque),
  rule(String.raw`\bkey is ${VALUE}`, (value) => value.length >= 16 && isOpaque(value)),
  // "hunter2 is the password", "log in as admin / hunter2"
  rule(
    String.raw`(?<!\S)["'\x60]?(?<secret>[^\s"'\x60]{4,200})["'\x60]? (?:is|as|for) (?:the|my|our|its) (?:\w{1,20} ){0,2}${PASSWORD_WORD}(?=[.,;!]|$| (?:for|of|to|on|and)\b)`,
    isOpaque,
    "im",
  ),
  rule(
    String.raw`\b(?:(?:log|sign) ?in(?: to \S{1,40})? (?:with|as|using)|(?:creds|credentials|login)(?: for \S{1,40})?(?: (?:are|is):?|:)) [\w.@+-]{1,80} ?[/:] ?${VALUE}`,
    isOpaque,
  ),
  // Shapes that secretlint leaves out
  rule(
    `(?<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,50}-----|$))`,
  ),
  rule(String.raw`(?<![\w-])(?<secret>eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)`, undefined, ""),
  rule(
    String.raw`(?<![\w-])(?<secret>(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{35}|(?:[sr]k_(?:live|test)_|whsec_|glpat-|hf_|sk-|gh[opusr]_|github_pat_|xox[abprs]-)[\w-]{16,})`,
    (value) => /\d|[A-Z]/.test(value),
    "",
  ),
];

/** A variable, a placeholder or a type where a value would stand. */
const NOT_A_VALUE =
  /^(?:\[redacted\]|\$[{(A-Z_]|\{\{|<[\w -]+>|%\w+%|\*+$|\.{3}|process\.env|os\.(?:environ|getenv)|(?:string|str|number|int|bool|boolean|null|nil|none|undefined|true|false)\b)/i;
const TRAILING_PUNCTUATION = /[.,;:)\]}]{1,4}$/;
/** Words that end "the password is ...", without being one. */
const DESCRIPTION =
  /^(?:\w+(?:ed|ing|ly|ble)|wrong|incorrect|correct|invalid|valid|empty|blank|optional|weak|strong|set|unset|reset|sent|kept|read|hidden|shown|null|gone|right|fine|short|long|secret|secure|safe|known|unknown|there|here|mandatory|present|absent|different|public|private)$/i;

/** Secrets known by their surroundings: assignments, headers, URLs and sentences. */
export function findByContext(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, accepts } of RULES) {
    for (const match of text.matchAll(pattern)) {
      const span = Object.values(match.indices?.groups ?? {}).find(Boolean);
      if (!span) continue;
      const found = text.slice(...span);
      const value = match.groups?.bare ? found.replace(TRAILING_PUNCTUATION, "") : found;
      if (value === "" || NOT_A_VALUE.test(found) || accepts?.(value, match) === false) continue;
      spans.push([span[0], span[0] + value.length]);
    }
  }
  return spans;
}

function isAssigned(value: string, match: RegExpExecArray): boolean {
  const [whole] = match;
  if (/^PWD=["']?\//.test(whole)) return false;
  if (/^(?:token|_key|pass)\b/.test(whole) && /^[\d.,_]{1,7}$/.test(value)) return false;
  // `sort_key` and `cache_key` hold no secret, where `STRIPE_KEY` does.
  if (whole.startsWith("_key")) return value.length >= 16 && isOpaque(value);
  if (!match.groups?.bare) return !/^pass\b/.test(whole) || isOpaque(value);
  if (/^[a-z_.]{1,80}[([]/i.test(value)) return false;
  const endsLine = /^(?:\r?\n|$)/.test(match.input.substr(match.index + whole.length, 2));
  return /^\w+=\S/.test(whole) || isOpaque(value) || (/^passw/i.test(whole) && endsLine);
}

function isStated(value: string, match: RegExpExecArray): boolean {
  if (isOpaque(value)) return true;
  if (!new RegExp(`^${PASSWORD_WORD}`, "i").test(match[0])) return false;
  if (!match.groups?.bare) return true;
  const rest = match.input.substr(match.index + match[0].length, 6);
  const endsClause = value !== match.groups.bare || /^(?:\r?\n|$| and\b| but\b| so\b)/.test(rest);
  return endsClause && value.length >= 4 && !DESCRIPTION.test(value);
}

function isOpaqueOrQuoted(value: string, match: RegExpExecArray): boolean {
  return !match.groups?.bare || isOpaque(value) || /^--passw/.test(match[0]);
}

/** Unlike a word, a path or an identifier: letters mixed with digits or symbols. */
function isOpaque(value: string): boolean {
  if (value.length < 4 || /^\.{0,2}\/|^[\w/-]{1,200}\.[a-z]{1,4}$/.test(value)) return false;
  return /\d|[!@#$%^&+]\w|[a-z][!@#$%^&]/i.test(value) || /^[a-z]+(?:-[a-z]+){2,}$/i.test(value);
}
