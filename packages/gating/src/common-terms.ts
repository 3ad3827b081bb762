// Written by bench/gate/common-terms.mjs.

/** Stemmed terms, by the share of memory-sized passages of software documentation that hold them. */
export const COMMON_TERMS = [
  {
    rate: 0.192,
    terms: `default file function js node option return string support type us`,
  },
  {
    rate: 0.096,
    terms: `add api argument arrai build call chang code creat depend error exampl fix follow
    gener get includ instal librari licens like method modul name need new nodej npm
    number object packag pars pass path properti provid requir run script see set sourc
    test true updat usag valu version work`,
  },
  {
    rate: 0.048,
    terms: `ad allow alwai avail base boolean browser buffer bug callback case charact check class
    command config contain content copi current custom data directori document download
    encod end environ event exist export fals featur first format fs given global help
    implement import inform input instanc issu java javascript json kei line list make map
    match note on open origin output parser patch pattern perform pleas process project
    promis read releas remov request result singl size specif specifi start statu stream
    style time typescript url user wai want window write`,
  },
  {
    rate: 0.024,
    terms: `accept action addit agent altern appli applic async author automat badg basic behavior
    benchmark better binari break built caus changelog ci cli client close color column
    commit common compat compil complet comput configur connect consid constructor consum
    context contribut convert copyright css date debug declar decod defin dep descript
    detail detect dev differ directli disabl doc element empti enabl entri escap execut
    expect express extend fail fast faster field filter find flag form found full git
    github glob graph handl header html http hub id ignor imag index initi interfac intern
    keep languag last length level limit link load local long look mani max mean messag
    mode move multipl nativ normal null oper order overrid packagejson page paramet part
    plugin point posit possibl preserv prompt prototyp queri rang readm refer regex rel
    relat replac report resolv right rule runtim safe save secur select separ server simpl
    softwar space standard still strict sync syntax system take target text thank throw
    token tool transform tree ts two undefin util v1 valid variabl web well written zero`,
  },
  {
    rate: 0.012,
    terms: `absolut access across actual advanc algorithm alia alias alloc alreadi ansi anyth app
    append approach arg assembl assert assign associ assum attribut auto avoid await back
    begin behaviour bind bit bodi brace bracket branch builtin bump bundl byte cach choic
    clone com combin come comment commonj compar comparison compon concurr condit consol
    const construct contributor control conveni core correct count coverag deal definit
    deno deprec design determin develop dir direct displai distribut dom doubl
    downloadsimag drop dynam easi ecma edg edit effect emit engin ensur entir env equal
    equival eslint esm everyth exact except exclud exit exp explicitli expos extens extra
    extract fetch filenam float fn foo free fulli give group gt guid handler helper hook
    identifi improv indic insid integ interact invalid invok item iter know larg later
    latest lead learn left less let linux listen liter locat log longer lt mac made main
    maintain major manag mark maximum md memori merg meta microsoft migrat minim minor
    miss model modern modifi multi namespac nest never next nodemodul notic npmurl offset
    old older op opt optim os param permiss place plain plan platform pool port pre prefer
    prefix present problem produc program protocol proxi public publish pull purpos
    question queue random raw readabl reason receiv recommend record reduc reg regexp
    regist regular reject renam render repositori repres represent resourc respect respons
    rollup root sdk search second section selector semant semver serial shim show side
    sign similar simpli skip slash small smaller spec special src star stat state static
    step stop store strip structur sure symbol synchron tabl tag task templat termin thing
    tidelift top trace travi treat try twitter uint8 uint8arrai unit unknown upgrad usual
    utf v0 v2 variou warn wasm welcom whitespac word worker wrap yaml`,
  },
  {
    rate: 0.006,
    terms: `abl accord account activ affect alon amount andrew answer appear appropri arbitrari
    around ascii ask ast asynchron attach attempt auth background backslash backward bad
    bar base64 bash becom behav best big bin block book bound broken browserifi bsd bun
    bundler calcul captur cast catch certain char charg chat child chrome chunk cj claus
    clear codecov collect comma commandlin commun compani complex confirm consist constant
    contact continu contract convent convers coordin correctli correspond cover cpu credit
    cross cwd databas david decor deep delet demo depth describ descriptor desir destroi
    digit discuss disk domain done dot dropin due duplic easier easili ecmascript
    ecosystem editor effici emitt encount english enterpris es5 es6 eval evalu ex exactli
    expand experiment explicit failur fallback famili faq fill final fit folder forc fork
    forward framework friendli fsstat futur go goal good googl grant great guard hand
    happen hard hash head hidden high higher histori host human ident immedi impli increas
    increment indent individu infer info inherit insert inspect instruct int integr intend
    interv introduc io iso join keyword kind layout least leav legaci lib licenseurl
    lightweight lint loader lockfil logic loop lot low lower maco mainten manipul manual
    matcher mayb mb media merchant millisecond min minimum mix modif ms necessari neg
    negat net network newlin none npmignor numer obtain occur offer offici often omit
    other outsid overridden overview pack pad pai pair parent partial particular password
    peopl permit person pipe plu png pnpm polici polyfil popular posix post potenti power
    pr predic prepend pretti prevent previou previous print prior privat probabl product
    profil proper properli pure push quick reach react readmemd real recurs refactor
    reflect regardless reli reliabl remain repo reset resolut restrict retain retriev
    review risk robust sai scale scenario scope segment send sensit sequenc servic setup
    sever shape share ship short shown signal signatur simplifi situat slice slower solut
    someth sort span speed split sponsor squar stack standalon statement stderr stdout
    storag str stringifi sub subject submit subscript successfulli suit summari super
    suppli svg switch tell term third thousand thread three thrown timeout tini toplevel
    total trail travers turn twice typic underli understand unicod univers unix unlik
    unsaf uri utf8 v3 v4 var vari variant verifi view visit visual vs vulner wait walk
    warranti webpack white whole wildcard workflow wrapper wrong yarn ye year yield
    yourself`,
  },
  {
    rate: 0.003,
    terms: `abil abstract accordingli accur addition aim almost along alpha architectur aris autom
    awar behind benefit boundari box bugfix capabl care chain choos claim clean cleanup
    commonli compliant complic compos compress concaten concept conduct confus consolelog
    crash creation cycl damag decid delimit deliv deriv determinist dirnam disclosur
    distinct earli earlier electron embed enough enter enumer especi exceed exclus exhaust
    experi explor extern extrem fact fall fastest feel filesystem fine finish firefox flow
    frequent gitignor goe grammar greater guarante guess gzip health heurist hex hide hold
    holder idea inclus inlin insensit inspir instanti intent interest interpret jame
    jsonstringifi kb known label lack land larger liabil liabl light littl live lock loos
    lowercas lowlevel macbook machin mask matter meant mechan metadata minifi mostli mutat
    natur newer nice notabl notat noth obj observ overflow overwrit parallel parti payload
    persist pick practic precis primit pro propos protect put qualiti quickli quot readi
    referenc regard regress relev remot repeat reproduc reserv rest restor reus revers
    rewrit rewritten round runner rust safari scan seem seri serv shell shift signific
    silent site slow solv sometim stabl stai subsequ subset suitabl suppos suppress surfac
    tab taken technic think thirdparti tip tl todo togeth tort tostr track transit
    translat tri trim truncat tsconfig typeerror unexpect unifi uniform uniqu unnecessari
    unsupport unus upper uppercas v10 v6 websit wide width wiki wish world x64`,
  },
];
