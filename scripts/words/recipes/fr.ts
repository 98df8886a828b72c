import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: [{ file: "node_modules/@cspell/dict-fr-fr/fr-fr.trie.gz" }],
  frequencies: "node_modules/@zxcvbn-ts/language-fr/src/commonWords.json",
  plurals: { "([^sxz])": "$1s", "(eau|ou|eu)": "$1x", al: "aux" },
  licences: [
    "node_modules/@cspell/dict-fr-fr/src/hunspell-french-dictionaries-v7.0/README_dict_fr.txt",
    "node_modules/@cspell/dict-fr-fr/LICENSE",
  ],
  add: `
    a à assoir bi bipeur bipeurs brrr cardio ci dispo dispos dix doughnut doughnuts ducon edamame edamames
    empanada empanadas entretuer grrr hippo hippos hmm ka mi mix muscu nase nases nénufar nénufars niet ô ognon ognons
    ok okay ouaip papi papis pff pfft piñata piñatas psst pst ramen ramens restau restaus tchin trouduc tss œuvrer
    wouah xi y yoyo yoyos`,
  remove: `
    ab abc ac ad ag al am ap arad atm av avr cf chap dag das déc dpi dyn éd env etc eth févr ibn janv juil
    (m|c|d|da|h|k|n|p|f|z|y)(bar|cal|rad) nov oct oz qu réf suppl tél ua ud yd yg yl ym ys
    (y|z|a|f|p|n|m|c|d|da|h|k)(cd|lm|lx|sr|kat|mol)`,
  rare: `
    about ais aïs allie alvin ana are aria ba bai bander banner bâtard* baxter be ben bette bi big bill black blair
    bloom bob boston boy boys brandon break brick brooks buffalo bull bush bye cal camelot capote(|s) carmine carter
    cary chatte(|s) cherry chester chi chip chu claude clive cocaïne cochonne(|s) cocu colin colt com country creek
    crétin* cuba dal dallas dalton dan dance dark data der derrick devon diane die ding dom don dope dora doris
    douglas drive érection(|s) escobar fanny fat feng fez fi flint for fox franco french fritz führer gemma girl girls
    glass gloria go golden good gracias gracie gray green grimes gus hale han hans hard harper hart have henry high
    home hot house hua hunter idiot* in jack jacques jan jasper jenny jojo joseph jules julien ka kappa kat khan king
    ko kyu lady land larsen lei lester let liberty light like lima lise lois lord lori louis love luis lulu luo mac
    madison man manu marc marcel maria marie mark marks martin master masters max maxwell media miles min mina mira
    moira morales more na nazi* new newton no norma nova ô off once out oxford paddy palmer panama parsons pascal pat
    pédale(|s) penny people picard pine piper po poe pope préservatif(|s) qi queen queens ra ramon ramona rand re réa
    reg ri richard river rivera rob robert roberts robin rocket romano rosa rosie ru russo sabine sen señor serge
    sexe(|s) sexuel* sexy sherry shit shot sierra sil sin slim sonar soul speed spencer spider state street strike
    suicid* tan tanner tao tapette(|s) tara taro tech tell tesla tex tian tomas tommy toto us usa van venus wall
    waters won wu xi yang yard yen yin yuan`,
  block: `
    anal(|e|es) anus
    bais(e|es|ent|ez|ons|ais|ait|aient|ant|ée|ées|eur*|euse*|able*|erai*|eras|era|erez|erons|eront|odrome*)
    bamboula(|s) bicot(|s) biroute(|s) bit(e|es) boche(|s) bordel(|s) bougnoul*
    branl(e|es|er*|ez|ons|ent|ais|ait|aient|ée|ées|ette*|eur*|euse*|age*) catin(|s) chaudasse* chibre*
    chi(e|es|er|era*|erie*|erez|erons|eront|ez|ons|ent|ais|ait|aient|ant|ants|ante|antes|ée|ées|eur*|euse*|asse*|atique*|ard*|otte*)
    chiennasse* chinetoque* clito* coït(|s) conchi(e|é)* con(|s|ne|nes|nard*|nasse*|neau|neaux|nerie*)
    copul(er|ation*) *couill* crouille(|s) cul(|s) cunnilingus
    déconn(e|es|er|ez|ons|ent|ais|ait|aient|ant|ade*|age*|eur*|euse*|era*|ions|iez) dépucel* ducon éjacul* encul*
    enfoir* entub* éroti* espingouin* fellation* filsdeputerie(|s) fion(|s) fiotte(|s) fornicat* forniqu* foufoun*
    foutr* fout(|u|us|ue|ues|ez|ons|ent|ais|ait|aient|ant|oir*|eur*|aise*) garce(|s) godemich* gogol(|s|e|es)
    gouine(|s) imbaisable* incest* lopette(|s) maquerelle(|s) masturb* *merd* métèque(|s) mongolien*
    nègre(|s|sse|sses) négrillon* négro(|s|ïde|ïdes) niakou* niaqu* nibard(|s) nichon(|s)
    niqu(e|es|er*|ez|ons|ent|ais|ait|aient|ant|ée|ées|eur*) nymphoman* onanis* orgasm* orgie(|s) partouz* pédérast*
    pédé(|s) pédophil* pénis pétasse* piss(e|es|er*|ez|ons|ent|ais|ait|aient|ant|ée|ées|eur*|euse*|eux) polack* porno*
    pouffe(|s) pouf(f|)iasse* prostitu* putain* putass* pute(|s) queutard* radasse* rital(|s|e|es) romanichel*
    salaud(|s) salop(e|es|ard*|erie*) (s|)chleu(|s|h|hs|e|es) sodomi* sperme(|s) suceu(se|ses) tafiole* tantou(z|s)e*
    tarlou(z|s)e* testicule(|s) travelo(|s) tringl(er|ée|ées) trouduc* troufignon* turlutte* vagin(|s|al|ale|ales|aux)
    viol(|s|eur|eurs) vulve(|s) youpin* youtre* zob(|s|i) zoophil*`,
  allow: `
    clitocybe(|s) écouill*`,
};
