/** The phrases by which a statement shows what it is for and against. English is covered best. */

/** How capture introduces a statement, and the request that it may quote first. */
export const FRAME =
  /^(?:(?:Asked|Reported): “.*?” (?:Result|Found|The user chose): |The user [^:]{3,90}: “?|(?:Committed|Decision|Approved plan): )|[“”]/g;
/** Something that was tried and is not in force. */
export const ATTEMPT = /^(?:Tried|Dead end|Interrupted)\b/i;

/** Announces a reversal, and is no part of it. */
export const TURNABOUT =
  /^(?:(?:chang|new|revis)\w* (?:of |our |the )?(?:plans?|approach|decision|mind)|on second thoughts?)[:,.] /i;
/** The last phrase that says where or how, which is often the thing chosen. */
export const VALUE = /^.*\s(from|on|in|to|with|as|at|by|via|through)\s(.+)$/;

export const CLAUSE_END =
  /[.;] |! (?!(?:in|for|on|with) )|[。；]|,? but |(?<= instead), |(?<= decision): |, and (?=the \w+ (?:is|are) )/i;
export const REASON =
  /\b(?:because|since|so that|given that|due to|as (?:we|it|they)|to (?:avoid|cut|stop|prevent|reduce|save|speed|simplify))\b|, (?:as|so|which|after)\b|，?(?:因为|由于|以免)/i;
/** "For now, with a backoff": a detail of the choice, and no part of what it is about. */
export const ADJUNCT = /(?<=\w\w)(?:,| with| using| after)\s.*/;

/** A turned-down phrase runs to the next punctuation or preposition. */
const PHRASE = String.raw`(.+?)(?=[,;:(]|\.(?:\s|$)|\s(?:for|in|on|to|from|with|and|but|as|by|when|over)\s|$)`;
const NAME = String.raw`([A-Za-z][\w.-]{1,30}(?: \w{1,12})?)`;

/** Each gives up, in its first group, something that was in use. */
export const RETIREMENTS = [
  String.raw`(?:^|(?<=\band ))([^,]{2,40}?)\s(?:is|are|was|were|has been|have been)\s(?:now\s|being\s)?(?:dropped|removed|retired|gone|abandoned|shut down|decommissioned|replaced|no longer (?:used|supported|needed)|not used any ?more)\b`,
  String.raw`^(.{2,30}?)\s(?:turned out to be|was|proved)\s(?:the wrong \w+|a (?:bad \w+|mistake))`,
  String.raw`\b(?:we|i)(?:'ve| have) left (\S+)$`,
  String.raw`\b(?:instead of|rather than|in place of|away from|no longer|no more)\s${PHRASE}`,
  String.raw`\b(?:off|out of)(?<=\b(?:mov|migrat).{1,50})\s${PHRASE}`,
  String.raw`(?:^|(?<=, )|(?<=\b(?:we|i|and|decided to|have|ve|are|re|then|also|so|please|let's)\s))(?:replac(?:e|ed|ing)|swap(?:ped)?(?: out)?|drop(?:ped|ping)?|remov(?:e|ed|ing)|deleted|abandon(?:ed|ing)?|ditch(?:ed)?|revert(?:ed)?|retir(?:e|ed)|stop(?:ped)?|g[eo]t rid of|ripped out|phas(?:ed|ing) out|reversed|gave up on)\s${PHRASE}`,
  String.raw`, not\s(?:(?:in|on|with|as|by)\s)?${PHRASE}`,
  String.raw`\b(?:replaces|supersedes)\s${PHRASE}`,
  String.raw`\bfrom(?<=\b(?:mov|migrat|switch|chang|rais|lower|port|convert|renam|went|increas|reduc|bump|upgrad).{1,60})\s(.{1,40}?)(?=\sto\s)`,
  String.raw`\b(?:do not|don't|never)\s(use\s.{2,30}?)\s(?:any ?more|again)\b`,
  String.raw`(?:不再使用|不再用|不使用|不要用|不用|弃用|放弃|移除|去掉|而不是|从)\s?${NAME}`,
  String.raw`${NAME}\s?(?:をやめて?|を廃止|ではなく|から|は使わ|の代わりに|대신|[을를] (?:제거|버리)|에서(?=.{1,30}로 ))`,
].map((source) => new RegExp(source, "gi"));
/** "Swapped X for Y" with no more said: it holds wherever X was used. */
export const EXCHANGE = /^(?:(?:we|i) )?(?:swapped|replaced) \S+ (?:for|with) \S+$/i;
export const NEGATION = new RegExp(String.raw`\b(?:never|do not|don't|not|avoid)\s${PHRASE}`, "gi");
/** "Considered replacing Redis" and "don't remove Redis" retire nothing. */
export const UNREALISED =
  /\b(?:consider|evaluat|discuss|propos|suggest|might|could|would|if\b|whether|plan(?:s|ned)? to|against)|(?:\b(?:not|never)|n['’]t)\s(?:to\s|be\s)?(?:replac|swap|drop|remov|delet|mov|migrat|switch|chang)/i;

/** "Not Redis for this" holds for something that the statement does not name. */
export const UNNAMED_SCOPE =
  /\b(?:here|there|(?:for|in|on) (?:this|that|it|these|those)(?: one| case)?)(?=[,.;]|$)/i;

export const CHANGE =
  /\b(?:now|switch(?:ed|ing)?|mov(?:e|ed|ing)|migrat(?:e|ed|ing)|chang(?:e|ed|ing)|raised?|lower(?:ed)?|increased|reduced|bumped|renamed|rewr(?:ote|iting)|instead|after all|back to|going forward)\b|改用|改为|改成|换成|迁移|切换|切り替え|移行|変更|변경|전환/i;
export const ADDITION =
  /\b(?:also|add(?:ed|ing|s)?|too|as well|alongside|in addition|in front of|on top of|except|fall(?:s|ing)? ?back|optional(?:ly)?|can|second)\b/i;

/** Words that say that a choice was made, and nothing of what it was. */
export const FILLER = `decide decision choose chose chosen pick use keep kept go went going
  switch move migrate change raise lower increase reduce bump cut rename rewrite rewrote define
  built put add adding never come become taken
  wire represent everything automatically store save hold held run live set always back prefer
  adopt favour favor please handle manage power send sent write written talk get stay settle
  standardise standardize stick let agreed forward repo repository project codebase library tool
  provider framework anymore later directly straight allow limit everywhere js io`;
export const CJK_FILLER =
  /我们|决定|使用|采用|改用|改为|改成|换成|迁移到|切换到|所有|必须|都要?|[的在里了给]|ことにし(?:まし)?た|を使う|に(?:切り替え|移行し|変更し)(?:まし)?た|に?は|기로 했\S*|사용\S*/g;
/** Parts of a project. A choice for one of them leaves the choice for the rest as it was. */
export const SCOPES =
  "test dev development local locally staging ci admin mobile legacy internal frontend backend docs script";
/** What goes when a tool goes: "removed the Redis client". */
export const BELONGINGS = "code dependency support package client backend based usage entirely old";

export const SPELLINGS: Readonly<Record<string, string>> = {
  postgresql: "postgres",
  mongo: "mongodb",
  authentication: "auth",
  "time out": "timeout",
  "times out": "timeout",
  "timed out": "timeout",
  mail: "email",
  "read from": "taken from",
  "background work": "job queue",
  "background jobs": "job queue",
  "background tasks": "job queue",
  "on the client": "clientside",
  "in the browser": "clientside",
  "client-side": "clientside",
  "on the server": "serverside",
  "to the server": "serverside",
  "server-side": "serverside",
  ported: "migrated",
  "e-mail": "email",
  "moment.js": "moment",
  "day.js": "dayjs",
};
