import { anyOf } from "./any-of.js";

/** The phrases by which a user marks what a sentence is. English is covered best. */

/** Holds beyond the task at hand. */
export const STANDING_RULE = anyOf`
  (?:^|[,;:]\s|\b(?:please|and|but|should|must|we|you)\s)(?:always|never)\s(?!mind|\w+ed\b|\w+[^\Ws]s\b|seen|heard|get\b|see\b|knew|saw|said|thought|forget\swh)\w
  \b(?:from\snow\son|going\sforward|in\s(?:the\s)?future|next\stime|as\sa\srule|by\sconvention|our\s(?:convention|policy|rule)|for\sfuture\sreference|don't\sever|do\snot\sever)\b
  ^(?:please\s|and\s|also,?\s)?(?:remember|keep\sin\smind|note\sthat|fyi|rule:|important:)(?!\swhen)
  \b(?:i|we)\s(?:\w+ly\s)?(?:prefer|don't\suse|do\snot\suse|only\suse|no\slonger\suse)\b|^(?:no,\s|actually,?\s)?we\suse\b
  \bin\sthis\s(?:repo|repository|project|codebase),?\s(?:we|use|all|every|always|never|don't)\b
  \b(?:this|the|our)\s(?:repo|repository|project|codebase|team)\s(?:is\s(?:on\s)?(?!\w+ing\b|a\smess|broken|in\b|at\b|not\b)|uses|runs\son|requires|only\b|does(?:n't|\snot)\s(?:use|allow))
  \bwe\s(?:only\sever|(?:don't|do\snot|can't|cannot)\s(?:allow|support|ship|store|log|accept|commit|merge|deploy|do)|(?:still\s)?(?:have|need)\sto\s(?:keep\s)?support|are(?:n't|\snot)\sallowed)
  \b(?:nobody|no\sone)\s(?:may|should|ever|is\sallowed|(?:edit|touche|change|pushe|merge|deploy)s)\b|\b(?:is|are)\s(?:append-only|off[-\s]limits|forbidden|banned|mandatory|non-negotiable)\b
  \b(?:all|every|any|each)\s(?:\S+\s){1,4}(?:must|ha(?:s|ve)\sto)\b|\b(?:legal|compliance|contractual|hard)\srequirement\b|\b(?:house|team|golden|hard)\srule\b|\b(?:company|team)\spolicy\b|^(?:heads[-\s]up|for\sthe\srecord)\b
  以后|今后|永远|总是|一律|记住|必ず|常に|今後|絶対に|항상|절대|앞으로
  (?:^|\s)(?:siempre|nunca|a\spartir\sde\sahora|immer(?!\snoch)|niemals|ab\sjetzt|désormais|toujours|jamais|sempre|всегда|никогда)\s`;

/** Limits the task at hand. */
export const CONSTRAINT = anyOf`
  (?:^|[,;:]\s|\b(?:please|and|but|just)\s)(?:don't|do\snot|avoid|stop\s\w+ing|only\s(?:use|change|touch|edit)|keep|leave|make\ssure|ensure|no\s(?:new|more|need))\s(?!know|see|think|understand|remember|worry|going|have|get)
  \b(?:must(?:n't)?|should\snot|shouldn't|without\s(?:\w+ing|any|new)|has\sto\sstay|needs?\sto\sstay)\b
  不要|不能|必须|别改|ないで|禁止|하지\s마|(?:^|\s)(?:no\s(?:uses|cambies|toques)|ne\s\S+\spas|nicht\sändern|не\s(?:меняй|используй|трогай))`;

export const PROHIBITION = anyOf`^(?:please\s)?(?:don't|do\snot|avoid|stop\s\w+ing)\s(?!worry|know|think|bother|forget)|^(?:请)?不要|ないで(?:ください)?。?$`;

export const USER_DECISION = anyOf`
  \b(?:let's|lets|we'll|we\swill|we\sshould)\s(?:just\s)?(?:use|go\swith|stick\s(?:with|to)|switch\sto|keep|drop|standardi[sz]e|move\sto|stay\s(?:with|on)|not)\b
  \b(?:i|we)(?:'ve|\shave)?\s(?:decided|chose|agreed|settled\son|changed\smy\smind)\b|\bwe(?:'re|\sare)\s(?:going\s(?:with|to\suse)|sticking|switching|moving\s(?:to|off|away)|dropping|keeping|staying|not\sgoing\sto|no\slonger)\b|\bteam\s(?:has\s)?(?:decided|agreed|chose)\b|^decision:
  \buse\b.{2,60}\b(?:instead|rather\sthan)\b|\buse\s.{2,30},\snot\s\S|\bi(?:'d|\swould)\s(?:rather|prefer)\b
  决定|我们用|改用|ことにし|기로\s했|decidimos|entschieden|décidé|решили`;

export const OBJECTION = anyOf`
  ^(?:(?:ugh+|argh+|um+|uh+|whoa|gah)[,.!]?\s)?(?:no[,.!]?\s)*(?:no(?:pe)?[,.!]|nope\b|please\s(?:stop|don't)\b|wait\b|stop\b|actually\b|that's\s(?:not|wrong)|not\s(?:like|that|quite)|wrong\b|i\s(?:don't|didn't)\s(?:think|want|like|mean|ask)|i\s(?:meant|said|told\syou)|why\s(?:did|are)\syou|don't\b|do\snot\b)
  ^(?:不对|不是|不要|違う|いや|아니)`;

export const PROBLEM = anyOf`
  \b(?:bugs?|broken?|breaks|crash\w*|fail(?:s|ed|ing)|flaky|hangs|regression|throws|wrong|incorrect\w*|stuck|leak(?:s|ing)|times\sout|(?:we|i)\slos[te]|off\sby|disappear\w*)\b
  \b(?:get|getting|got|see|seeing|gives?|shows?|have|there's)\s(?:\w+\s){0,3}(?:errors?|exceptions?|warnings?)\b
  \b(?:doesn't|does\snot|isn't|is\snot|aren't|don't|not|won't|no\slonger|stopped)\s(?:seem\sto\s)?(?:be\s)?(?:work|load|show|render|start|build|compil|updat|appear|display)
  ^(?:please\s|can\syou\s)?(?:fix|debug)\b
  报错|失败|崩溃|不工作|修复|バグ|エラー|動かない|失敗|버그|오류|no\sfunciona|falla|funktioniert\snicht|ne\s(?:marche|fonctionne)\spas|не\sработает|ошибк`;

export const QUESTION = anyOf`
  ^(?:why|how|what|where|which|when|who|is|are|does|did|do\s(?:we|you|i)|should)\b|\b(?:explain|tell\sme|describe|summari[sz]e|review|analy[sz]e|investigate)\b|[?？]$`;

const IMPERATIVE = String.raw`(?:now\s|also,?\s|then\s|please\s)?(?:add|create|fix|implement|write|make|change|update|remove|delete|move|rename|refactor|replace|build|convert|migrate|set\sup|switch|find|investigate|review|explain|support|upgrade)\b`;

export const COMMANDS = new RegExp(`^(?:(?:can|could) you )?${IMPERATIVE}`, "i");

/** Asks for something, however politely. */
export const ASKS = anyOf`
  \b(?:please|(?:can|could|would|will)\s(?:you|we)|i(?:'d|\swould)\slike|i\s(?:want|need)|let's|we\s(?:should|need)|help\sme)\b
  ^${IMPERATIVE}`;

export const STILL_BROKEN = anyOf`
  \b(?:that|this|it|fix|change)\s(?:didn't|did\snot|doesn't|does\snot|hasn't)\s(?:seem\sto\s)?(?:work|help|fix|do\sit)|^(?:didn't|doesn't)\s(?:work|help)
  \bstill\s(?:\w+\s){0,2}(?:broken|fail\w*|crash\w*|happen\w*|not\b|doesn't|isn't|the\ssame|errors?|wrong)|\bsame\s(?:error|problem|issue)\b|\bno\s(?:luck|change|difference)\b
  还是(?:不行|报错|失败)|まだ.{0,10}(?:ない|エラー)|여전히|sigue\s(?:fallando|sin)|immer\snoch`;

export const UNDO = anyOf`\b(?:revert|undo|roll\sback)\s(?:that|this|it|those|these|all|everything|your|the\slast)\b|撤销|元に戻`;

/** Said on interrupting, these give the agent another way to work. */
export const REDIRECTS = anyOf`
  \b(?:instead|rather|don't|do\snot|shouldn't|should|no\sneed|prefer|you\scan|we\s(?:use|have|already)|it's\s(?:in|at|not))\b|^(?:please\s|just\s)?(?:use|keep|put)\b
  不要|应该|ではなく|ないで|말고`;

/** These only order the work, and say nothing of how it should be. */
export const SEQUENCING = anyOf`\b(?:commit|push|continue|proceed|go\sahead|carry\son|try\sagain|restart)\b`;

/** Said of work just done, these tell the agent what it did not know. */
export const CORRECTS = anyOf`
  \b(?:we\s(?:already\s)?(?:have\san?|use)\b|you\s(?:need\sto|have\sto|should(?:n't)?|can't|must|forgot|are\ssupposed)|(?:has|have|needs?)\sto\s(?:be|stay|go)|is\s(?:way\s|far\s)?too\s\w+|(?:gets?|will\sbe)\soverwritten|belongs?\sin)\b
  不应该|应该用|べきです`;

/** A requirement on the product, which outlives the task that first meets it. */
export const REQUIREMENT = anyOf`^(?!(?:it|this|that|these|they|there|you|i|we|something)\b)(?:\S+\s){1,4}(?:must|may\snot)\s(?!have\s(?:been|\w+ed)\b)`;

/** Holds only for the moment. */
export const FOR_NOW = anyOf`\b(?:yet|for\snow|right\snow|this\stime|today|for\sthe\smoment|at\sthe\smoment|until\si)\b|先不要|暂时|まだ|今回は`;

export const ACCEPTS = anyOf`
  ^(?:yes|yeah|yep|sure|ok(?:ay)?|fine|agreed|sounds\sgood|makes\ssense|good\s(?:call|idea)|go\s(?:ahead|for\sit|with)|do\s(?:it|that)|let's\s(?:do|go)|option\s\w\b|lgtm)\b|^(?:好|行|可以|はい|네)`;

/** Asks for filler, to try the agent out. */
export const THROWAWAY = anyOf`
  \b(?:hello,?\sworld|lorem\sipsum|for\stest(?:ing)?\spurposes|just\s(?:a\stest|testing)|(?:write\s(?:me\s)?a|random)\s(?:\w+\s)?(?:poem|haiku|limerick))\b
  \b(?:some|a\sfew|a|minor)\s(?:random|dummy)\s(?:\w+\s)?(?:lines|text|content|changes?|edits?|files?|stuff)\b`;

/** Asks for a command to be run, and for nothing to be made or found out. */
export const ERRAND = anyOf`^(?:cd|ls|run|start|stop|restart|commit|push|pull|stage|open|show|list|print|cat)\b|(?:実行|コミット)して|^(?:运行|提交)`;

/** Asks to be told what the code already says. */
export const TOUR = anyOf`\b(?:explain\s(?:what|how|this|the)|describe|overview|walk\sme\sthrough|what\sdoes\s\S+\sdo)\b`;
