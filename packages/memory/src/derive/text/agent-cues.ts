import { anyOf } from "./any-of.js";

/** The phrases by which an agent marks what a sentence is. English is covered best. */

export const NARRATION = anyOf`
  ^(?:(?:now|first|next|then|finally|so|also|but|wait|actually|instead),?\s){0,2}(?:let\s?me|let's|i'll|i\swill|i'm\s(?:going|now)|i\s(?:also\s|still\s|just\s)?(?:need|should|want|have\sto)|we\s(?:need\sto|should))\b
  ^now\s(?:i\s(?:have|understand|can|see|know)|update|add|run|create|wire|fix|check|write|implement|for|the\snext)\b|\blet\sme\s(?!know)
  ^i(?:'m|\sam)\s(?:\w+\s)?\w+ing\b|^(?:checking|running|looking\s(?:into|for)|starting|waiting|reading|inspecting)\b
  ^(?:让我|我来|我将|现在让|接下来|首先我)|(?:(?:確認|調査|修正|実装|追加|作成|実行|更新)します|調べます|しましょう|てみます|겠습니다)[。.:：]?$`;

export const OFFER = anyOf`
  [?？]$
  \b(?:let\sme\sknow|would\syou\slike|want\sme\sto|if\syou(?:'d|\swould)?\s(?:like|want|prefer|need)|feel\sfree|happy\sto|i\scan\salso|ready\s(?:for|to)|you're\swelcome|just\ssay)\b`;

export const HEDGE = anyOf`
  \b(?:might|maybe|perhaps|probably|possibly|likely|seems?|appears?\sto|suspect|guess|i\sthink|could\sbe|may\s(?:be|have|not)|looks\slike|suggests|not\ssure|unclear|hypothesis)\b
  可能|也许|似乎|かもしれ|ようです|おそらく|것\s같|quizá|vielleicht|peut-être|возможно`;

export const DECISION = anyOf`
  (?<!(?:n't|\bnot|\byet|\bbe)\s(?:been\s)?)\b(?:decided|chose|opted|settled\son|went\swith|going\swith|agreed\s(?:on|to)|deliberately|intentionally|on\spurpose|by\sdesign)\b
  ^(?:design\s|final\s|key\s)?decision\s?:
  决定|选择了|采用|改用|ことにし|採用|決定|決めま|기로\s(?:했|결정)|결정|선택했
  \b(?:decid[ií](?:mos)?|optamos|opté|elegí|entschieden|décidé|choisi|escolhi)(?![a-z])|решил|выбрал`;

/** A choice that counts as a decision only when a reason comes with it. */
export const CHOICE = anyOf`
  \b(?:instead\sof|rather\sthan|in\sfavou?r\sof|switched|migrated)\b
  ^(?:(?:i|we)(?:'ve|'ll|\shave|\swill)?\s)?(?:kept|keep|left|used?|using|picked|pinned|avoided|skipped|moved|dropped|did\snot|didn't)\b`;

export const REASON = anyOf`
  \b(?:because|since|due\sto|so\s(?:that|it|the|we|they|you|a|no)|to\s(?:avoid|prevent|keep|guarantee)|otherwise|as\sit|which\s(?:avoids|prevents|keeps|would))\b
  因为|由于|以免|避免|ため|ので|때문|porque|\bweil\b|parce\squ|потому`;

export const CAUSE = anyOf`
  \b(?:issue|problem|bug|cause|culprit|error|failure|reason|blocker)\s(?:here\s|\w+\s)?(?:is|was)(?::|\s(?!now|fixed|resolved|gone|solved|still|not\b|unrelated|clear|no\slonger))
  (?<!(?:\bno|(?:n't|\bnot)\s\w+\s(?:a|the))\s)\broot\scause\b|\b(?:flake|flakiness|bug|error|failure|crash|slowdown|leak|problem)s?\s(?:came|comes?|stems?)\sfrom\b|\bcaused\sby\b|\b(?:was|were|is)\scausing\b|\bwhich\s(?:caused|broke)\b|\bthat's\sthe\s(?:bug|issue|problem|cause)\b
  \b(?:see|found|identified|spotted)\sthe\s(?:\w+\s)?(?:issue|problem|bug|cause)\s?[-–—:]\s?\S
  \b(?:fail|crash|broke|break|hang|hung|happen|occur|leak|threw|flak|timed\sout|slow)\w*\b.{0,80}\b(?:because|due\sto)\b
  \b(?:was|were)(?:n't|\snot)?\s\w+ing\b.{0,60}\bbecause\b
  ^(?:(?:the\s)?(?:problem|issue|cause|bug)|found\sit)\s?:\s?\S
  原因|问题(?:是|在于|出在)|导致|원인|la\scausa|el\sproblema\s(?:era|es)|ursache|le\sproblème\s(?:était|venait)|o\sproblema\s(?:era|é)|причин`;

/** Says that the next sentence is the diagnosis. */
export const FOUND_IT = anyOf`
  \b(?:(?:see|found|understand|identified|spotted)\s(?:the\s(?:\w+\s)?(?:issue|problem|bug|cause)|it)|that's\sthe\s(?:issue|problem|bug))[.!:]*$`;

export const FIX = anyOf`
  \b(?:fixed|resolved|solved|worked\saround)\b.{0,80}\b(?:by|with)\b|\b(?:the\s)?(?:fix|solution|workaround)(?:\s(?:is|was)\b|\s?:)
  修复|解决|修正し|解決|수정했|해결`;

export const DEAD_END = anyOf`
  \b(?:didn't|did\snot|doesn't|does\snot|won't|wouldn't)\s(?:work|help|fix|solve)\b
  \b(?:had|has|made)\sno\s(?:effect|difference)\b|\bdead\send\b|\bruled\sout\b|(?:^|\b(?:i|we|was)\s)abandoned\b|\bgave\sup\b|\bbacked\s(?:it\s)?out\b
  \btried\b.{3,160}\b(?:but|however|failed|reverted)\b
  \b(?:is|was|are|were)\s(?:a\s(?:no-go|non-starter|bust)|not\s(?:viable|feasible|workable|an\soption))\b|\b(?:is|was)n't\s(?:viable|feasible|an\soption|going\sto\swork)\b|\bmade\s(?:it|things)\s(?:worse|slower)\b
  行不通|没有效果|不起作用|うまくいきません|効果がありません|효과가\s없|no\sfuncionó|nicht\sfunktioniert`;

/** Says that the sentence before told of an attempt that failed. */
export const BACKS_OUT = anyOf`^(?:so\s)?(?:let\sme\s|i'll\s|i'm\s)?(?:revert(?:ing)?|undo(?:ing)?|(?:roll|go|switch)(?:ing)?\s(?:it\s|that\s)?back|back(?:ing)?\s(?:it|that)\sout)\b`;

export const PERSISTS = anyOf`
  \bstill\s(?:\w+\s)?(?:fail|complain|broken|happen|not\b|\w+ing\b|the\ssame|occur|crash|has\s(?:issues|errors))|\b(?:same\serror|persists)\b`;

export const SELF_CORRECTION = anyOf`
  \b(?:i\swas\s(?:wrong|mistaken)|i\s(?:misread|misdiagnosed|misunderstood)|scratch\sthat|red\sherring|my\smistake|i\sstand\scorrected|(?:wasn't|was\snot|isn't)\sthe\s(?:real\s)?(?:cause|problem|issue))\b
  \bmy\s(?:\w+\s){1,3}was\s(?:wrong|incorrect|mistaken|off)\b|^correction\b|\bthe\s(?:real|actual)\s(?:root\s)?(?:cause|problem|issue|bug)\b
  我(?:之前)?(?:搞|弄|说)?错了|間違っていました|제가\s틀렸`;

export const CONCEDES = anyOf`
  ^(?:\w+[!,.]\s){0,2}(?:you(?:'re|\sare)\s(?:\w+\s)?(?:right|correct)|(?:good|great|fair)\s(?:catch|point|call)|my\s(?:mistake|bad|apologies)|i\sapologi[sz]e|sorry)\b
  ^(?:你说得对|您说得对|おっしゃる通り|맞습니다)`;

/** Takes note of what the user said, where there is nothing to do about it. */
export const ACKNOWLEDGES = anyOf`
  ^(?:got\sit|understood|noted|will\sdo|good\sto\sknow|thanks\sfor\s(?:the\s(?:context|heads)|letting)|(?:ok(?:ay)?,\s)?i(?:'ll|\swill)\s(?:keep\s(?:that|it)\sin\smind|remember))\b
  ^(?:明白|了解|记住了|承知|알겠습니다|entendido|verstanden|compris|понял)`;

export const OPEN_PROBLEM = anyOf`
  \bstill\s(?:\w+\s)?(?:fails?|failing|broken|needs?|missing|open|pending|unresolved|flaky|crash\w*|leaks?|has\sto|to\sdo)\b
  \bbut\b.{0,60}\bstill\s(?:shows?\sup|happens?|occurs?|appears?|times?\sout|hangs?|reproduces?)\b|(?:\bno|(?:n't|\bnot)\s\w+\s(?:a|the))\sroot\scause\b|\bcause\s(?:is|remains)\s(?:still\s)?(?:unknown|unclear)\b
  \b(?:not\syet|(?:haven't|hasn't|have\snot|has\snot)\s(?:yet\s)?(?:been\s)?(?:\w+ed|run|done|found|able)|(?:isn't|aren't|is\snot|are\snot|not)\s(?:\w+\s){1,3}yet)\b
  (?:^|\b(?:i|we|but)\s)(?:couldn't|could\snot|(?:was|were)\sunable\sto|(?:wasn't|weren't|was\snot)\sable\sto)\b
  \b(?:remains?\s(?:open|broken|unresolved|unfixed|to\sbe)|known\s(?:issue|limitation)|blocked\s(?:on|by)|left\s(?:for\slater|to\sdo|unfixed)|pre-?existing\s(?:\w+\s){0,2}(?:fail|error|bug)|needs?\s(?:a\sfollow|further|more\swork)|out\sof\sscope|a\sseparate,?\s(?:\w+\s)?(?:task|pr|change)\b)
  \byou(?:'ll|\swill)?\s(?:still\s)?need\sto\b.{0,80}\b(?:manually|by\shand|yourself)\b
  (?:^|\b(?:i|we)\s)(?:didn't|did\snot|haven't)\s(?:fix|address|implement|handle|get\sto|cover|solve)\b
  ^(?:\d+|one|two|three)\s(?:\w+\s){0,2}tests?\s(?:fails?|(?:is|are)\sfailing)\b|\b(?:is|are)\sstill\b.{0,40}\bneeds?\b
  ^(?:todo|unresolved|remaining|open\s(?:problem|issue|question)|follow-?up|not\sdone)\s?:\s?\S
  尚未|还没|仍然(?:失败|存在)|未解决|未解決|未対応|まだ.{0,20}(?:ません|いない)|아직|todavía\s(?:no|falla)|noch\snicht|pas\sencore|ainda\snão|пока\sне`;

export const LESSON = anyOf`
  ^(?:note|important|caveat|warning|gotcha|heads[-\s]up|takeaway|lesson|key\s(?:insight|finding|learning))\b[^:]{0,30}:\s?\S
  \b(?:turns\sout|turned\sout|note\sthat|be\saware|keep\sin\smind\sthat|known\s(?:\w+\s){0,3}(?:bug|quirk|conflict)|undocumented|silently\s\w+s)\b
  \b(?:doesn't|does\snot|don't|do\snot)\ssupport\b|\bonly\s(?:works|supports|accepts)\b|\b(?:is|are)\s(?:deprecated|gitignored|not\ssupported)\b|\bmust\s(?:be\s(?:run|set|called)|run|match)\b
  注意[:：]|주의`;

/** Says that the next sentence is something the agent did not expect. */
export const SURPRISE = anyOf`^(?:interesting|surprisingly)\b`;

/** Opens a report of something done. */
export const DEED = anyOf`
  ^(?:(?!need|based|proceed|embed|expected|unexpected|failed|detailed|related|recommended)[a-z]{2,}ed|made|built|wrote|rewrote|set|split|put)\s|\b(?:is|are)\snow\b|\bnow\s[a-z]+s\b
  ^已|しました|했습니다`;

/** How a named tool or library behaves: "Vercel doesn't check out submodules". Case matters. */
export const BEHAVIOUR =
  /^(?!(?:The|This|That|These|Those|There|It|They|We|You|Both|All|Now|But|So|And|Also|Only|Each|Some|One|Tests?|Tasks?|Lines?|Files?|Still|Just|Which|What)\b)[A-Z][\w.+#-]+(?: [A-Z][\w.]+)? (?:(?:doesn|can|won)['’]t|does not|cannot|requires|needs to be|expects|ignores|treats|only \w+s|always|never|auto(?:matically |-)\w+|has (?:no|its own))\b(?!.*\b(?:yet|anymore|exist|now)\b)|^`[^`]+` (?:doesn['’]t|does not) support\b/;

/** Reports an errand that leaves nothing to remember. */
export const ERRAND_DONE = anyOf`^(?:committed|pushed|staged|pulled|ran|started|stopped|restarted|opened|listed|checked|reproduced|created\s(?:\w+\s){0,2}commit)\b|(?:実行|コミット|確認)しました|^已(?:运行|提交)`;

export const RECOMMENDS = anyOf`
  \b(?:recommend(?:ation|ed)?|i(?:'d|\swould)?\s(?:suggest|propose|go\swith|use|pick)|(?:best|cleanest|simplest)\s(?:option|approach|choice|solution|fix)\s(?:is|would\sbe))\b
  建议|推荐|おすすめ|推奨|추천`;

export const ALTERNATIVES = anyOf`\b(?:options|approaches|alternatives|either)\b|\b(?:or|which)\b[^.?]{1,80}\?`;

export const ABOUT_ITSELF = anyOf`
  \b(?:available\sto\syou|(?:did|have|are)\syou|your\s(?:tools|name|model|context)|(?:who|what)\sare\syou|what\scan\syou)\b`;
