import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("sv", "sv_SE") }],
  frequencies: wordfreq("large_sv"),
  emoji: [emoji("sv")],
  manyForms: true,
  compounds: wordfreq("large_sv"),
  plurals: { "([^a])": "$1en|$1er|$1ar|$1s", a: "an|or" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("sv", "sv_SE/*"), UNICODE_LICENCE, GPL],
  add: `
    å bla cd dvd eh fyfan hm hmm i imorse ju lol mm ö oj sms sorry tillslut tv vd vi`,
  remove: `
    obs sfi usb`,
  everyday: `
    advent äh åk april ask barr december ditt ek fann fanns far frost fy gap grus hal in inga ingen innebar ja jo kaj
    kanna kit ko laser last lata len lilla lind maj mal mala mars minnas morse mys nä ned november öm oss passion per
    rakar ratten ro samma september sexton smuts stan stig tanka ting ty ur va vann vistas vy yr`,
  rare: `
    abort(|er) ale als alt andres ante art axel back banks bart black bög* bon box britt cups dan dana di dieter eagle
    eh el emo empire ene erektion ers est ester fan flata flight gates gets gifts gin green hakan hanne hannes hanns
    hart haven heat helga helvete* heroin hm hmm ho homo honor hum human id idiot* inge inger israel iver jaa jäkla
    jäklar kalle karl kärring* kasper kids knark* kokain kondom ladies lake letter lex like likes lol lord lotta lucia
    mad mads makes marin master mats mila milan mm moms nää nazi* ob ocean offers oh oja os pax petar pin plans pol
    por potter pro proven pst pung rita river road rumpa såå sam satan(|s) sexig* sexliv* sexual* sexuell* si sims sir
    självmord* snippa snopp so solar stolen suck sucks sugar sugen sure suv take ter tons van von ye`,
  block: `
    anal(|a|t|sex*) anus arsel arsle* avsugning* bitch* blattar* blatte* bögjäv* bordell* dildo* ejakul* eroti*
    *fitt(a|an|ans|or|orna|ig|igt|iga) fjolla fuck* fyfan gruppsex* guling
    hor(a|an|or|orna|unge|ungen|ungar|hus|huset|bock|eri) incest*
    *jäv(el|eln|la|lar|larna|lig|ligt|liga|ligare|ligast) kåt(|t|are|het) klitoris* *knull*
    kuk(|en|ens|ar|arna|sug*|huvud*) lappjäv* mongo(|n|loid*) mulatt* mutta neger* negr(er|erna|ess*) nigg(er|a)*
    nymfoman* onan* oralsex* orgasm* orgie pattar* pedofil* penis* piss(|a|et|ig|igt) porno* porr* prostitu*
    röv(|en|hål*|slick*) runk* samlag(|et|en) sexbrott* *sexköp* sexslav*
    skit(|en|er|a|ig|snack*|stövel*|stövlar*|unge*|bra|kul) slampa slyna sperma(|n) subba svartskall* testik* vagin*
    *våldt(a|ar|ag|og|äkt)* vulva zigen*`,
  allow: `
    kåta skitig*`,
};
