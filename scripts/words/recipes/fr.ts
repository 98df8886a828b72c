import {
  copyright,
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [
    { file: hunspell("fr-classical", "fr") },
    { file: "debian:wfrench/usr/share/dict/french", everyday: "none" },
  ],
  frequencies: subtitles("fr"),
  usage: wordfreq("large_fr"),
  sifted: true,
  emoji: [emoji("fr")],
  plurals: { "([^sxz])": "$1s" },
  licence: "GPL-3.0",
  notices: [copyright("hunspell-fr-classical"), copyright("wfrench"), UNICODE_LICENCE, GPL],
  add: `
    a à assoir bi bipeur bipeurs brrr cardio ci cola colas dispo dispos dix doughnut doughnuts ducon edamame edamames
    empanada empanadas entretuer grrr hippo hippos hmm ka mi mix muscu nase nases nénufar nénufars niet ô ognon ognons
    ok okay ouaip papi papis pff pfft piñata piñatas popcorn popcorns psst pst ramen ramens restau restaus tchin
    trouduc tss wouah xi y yoyo yoyos œuvrer`,
  remove: `
    ab abc ac ad ag al am ap arad atm av avr cf chap dag das déc dpi dyn éd env etc eth févr ibn janv juil
    (m|c|d|da|h|k|n|p|f|z|y)(bar|cal|rad) nov oct oz qu réf suppl tél ua ud yd yg yl ym ys
    (y|z|a|f|p|n|m|c|d|da|h|k)(cd|lm|lx|sr|kat|mol)`,
  rare: `
    about abruti* ace ais aïs allie alvin ana are aria avortement ba baba baby bai bander banner barjo(|s) baxter be
    ben bette beuh bi big bill black blair bloom bob boston bouffon(|s) bourré* boy boys brandon break brésil brick
    brooks buffalo bull bush buté(|e|s) bute(|r|z) bye cal came camé(|e|s) camelot canada cannabis capote(|s) carmine
    carter cary césar chatte(|s) cherry chester chi chine chip christ chu ci cinglé* claude clive clope(|s) close
    cocaïne cochonne(|s) coco cocu colin colt com country crack crane creek crétin* crev(er|é|ée|és) cuba dal dallas
    dalton dan dance daphné dark data dealer(|s) débile(|s) défonc* dégueu der derrick devon diane die ding dingo(|s)
    dol dom don dope dora doris douglas drama drive écosse érection(|s) escobar fanny fat feng fesse(|s) fez fi
    flingu* flint foirer for fox franco french fritz führer fumier furax gemma génocide girl girls gitan* glass gloria
    go golden gonzesse(|s) good gracias gracie gray green grimes gueule(|r|s|z) gus hale han hans hard harper hart
    have henry héro hi high ho holocauste home homo(|s) hot hou house hua hunter idiot* imbécile(|s) in inde
    infirme(|s) insu jack jacques jan japon jasper jenny jersey jésus jojo joseph jouir jules julien junkie ka kappa
    kat keuf(|s) khan king ko kyu lady land larsen lei lester let li liberty light like lima lise lois lord lori louis
    love luis lulu luo mac madison mama man manu maquereau marc marcel maria marie marijuana marina mark marks martin
    master masters mater max maxwell media merlin meuf(|s) milan miles mimi min mina mira moira moïse morales more mu
    na nana(|s) nase(|s) naze(|s) nazi* new news newton no norma nova ô off once ordure(|s) oscar ouh out oxford paddy
    palmer panama parsons pascal pat pédale(|s) pékin penny people pervers* pétard(|s) péter pet(|s) picard pine piper
    po poe pope préliminaires préservatif(|s) primo puant puisqu qi queen queens ra ramon ramona rand re réa reg rené
    ri richard river rivera rob robert roberts robin rocket romano rosa rosie ru russo sabine sadique(|s) salopard(|s)
    sein(|s) sen señor serge sexe(|s) sexuel* sexy sherry shit shoot* shot sierra sil sin slim sonar soul speed
    spencer spider state street strike strip* suède suicid* taf tan tanner tao tara taré* taro tarzan taulard*
    ta(u|ô)le tech tell tesla téton(|s) tex thune tian tomas tommy toto trad tzigane(|s) us usa val van venus vénus
    wall waters won wu xi xiang yang yard yen yin yuan yue zizi zoé`,
  block: `
    anal(|e|es) anus attardé(|e|s|es)
    bais(e|es|ent|ez|ons|ais|ait|aient|ant|ée|ées|eur*|euse*|able*|erai*|eras|era|erez|erons|eront|odrome*) baisouill*
    bamboula(|s) bâtard(|e|s|es) bicot(|s) biroute(|s) bit(e|es) boche(|s) bordel(|s) bougnoul*
    branl(e|es|er*|ez|ons|ent|ais|ait|aient|ée|ées|ette*|eur*|euse*|age*) branlo* burne(|s) catin(|s) chaudasse*
    chibre*
    chi(e|es|er|era*|erie*|erez|erons|eront|ez|ons|ent|ais|ait|aient|ant|ants|ante|antes|ée|ées|eur*|euse*|asse*|atique*|ard*|otte*)
    chiennasse* chinetoque* clito* coït(|s) conchi(e|é)* con(|s|ne|nes|nard*|nasse*|neau|neaux|nerie*)
    copul(er|ation*) *couill* crouille(|s) cul(|s) cunnilingus
    déconn(e|es|er|ez|ons|ent|ais|ait|aient|ant|ade*|age*|eur*|euse*|era*|ions|iez) dépucel* ducon éjacul* encul*
    enflure(|s) enfoir* entub* éroti* espingouin* fellation* filsdeputerie(|s) fion(|s) fiotte(|s) fornicat* forniqu*
    foufoun* foutr* fout(|u|us|ue|ues|ez|ons|ent|ais|ait|aient|ant|oir*|eur*|aise*) garce(|s) godemich* gogole(|s)
    gogol(|s|e|es) gouine(|s) imbaisable* incest* jap(|s) lopette(|s) maquerelle(|s) masturb* *merd* métèque(|s)
    mongol(|e|s|es) mongolien* nègre(|s|sse|sses) négrillon* négro(|s|ïde|ïdes) niakou* niaqu* nibard(|s) nichon(|s)
    niqu(e|es|er*|ez|ons|ent|ais|ait|aient|ant|ée|ées|eur*) nymphoman* onanis* orgasm* orgie(|s) partouz* pédérast*
    pédé(|s) pédocrimin* pédophil* pénis pétasse* piss(e|es|er*|ez|ons|ent|ais|ait|aient|ant|ée|ées|eur*|euse*|eux)
    polack* porno* pouffe(|s) pouf(f|)iasse* prostitu* putain* putass* pute(|s) queutard* radasse* raton(n)ade(|s)
    rital(|s|e|es) romanichel* roubignole(|s) sadomaso* salaud(|s) salop(e|es|ard*|erie*) (s|)chleu(|s|h|hs|e|es)
    sodomi* sperme(|s) suceu(se|ses) tafiole* tantou(z|s)e* tapette(|s) tapin(|er|euse|euses) tarlou(z|s)e*
    testicule(|s) travelo(|s) tringl(er|ée|ées) triolisme trouduc* troufignon* turlutte* vagin(|s|al|ale|ales|aux)
    viet(|s) violée violées violer violeur* violeuse* viol(|s|eur|eurs) vulve(|s) youpin* youtre* zob(|s|i) zoophil*`,
  allow: `
    clitocybe(|s) écouill* viol(a|as|et|ets|ette|ettes|ent|ents|on|ons|at)`,
};
