import { copyright, emoji, FOREIGN, GPL, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [
    { file: "debian:myspell-nb/usr/share/hunspell/nb_NO.dic" },
    // The Hunspell dictionary has lost nearly all of these, noen among them.
    { file: "debian:wnorwegian/usr/share/dict/bokmaal", only: "*(ae|oe|aa)*" },
  ],
  frequencies: wordfreq("large_nb"),
  emoji: [emoji("no")],
  manyForms: true,
  maxLetters: 13,
  compounds: wordfreq("large_nb"),
  plurals: { "([^e])": "$1en|$1er|$1s", e: "en|er" },
  licence: "GPL-3.0",
  notices: [copyright("myspell-nb"), UNICODE_LICENCE, GPL],
  add: `
    å åh app appen appene apper blogg bloggen blogger di eh hmm hæ i jepp mi mm oi pc pst sms tv vi wow`,
  remove: `
    adm aka avd con des dir div dvs eks etc evt hoc jun lex mva obs okt org osv pax pga quo ref reg sic tex utg vha
    von`,
  everyday: `
    ål andre april åt august be bed bi bo by dem do dø eid ess flatt fokus fy gap gi ha hale ham han hans hun ille is
    kinn kø lapp le ly mai mars munk ni nok note november per ren rene ro røst sal se september si små sti sus sy tå
    te ti ting to tone tut ur ve vern viking øk øl ølen`,
  rare: `
    abort(|en|er) agnes al ala alba ali alpha ana angels anke ans ant arts ava bert bones bos bye daa die diner duke
    ed eh ell ella empire ent ereksjon* eva ever fella finest fir flying folks freda gates gina gitte gods has helga
    helge helvete* heroin hip his hm hmm homo homo(|er|en) homse* hope horst hot id ida idiot* ill irene isa james
    jules julian kai kaia kara karen kings kjerring* klein kokain kondom* kris lab las leda leia lena lester lin lina
    linn lita lives lol lotte loves luna mad maia mak makes maren marina mila miles miller mina mm mo moms mon moria
    most narko* nazi* ne ocean oh palmer passes peer phil pink piper plans pokker pope porter potter pre pro pst ra
    raja ram re red res rip roa rocks roses royal rumpa rumpe(|n) sander sanna satan(|s) scenes seksu* selvmord* sex
    sexliv* sexy shop silke sir sire sis siv skye son soul sports sta stella stig tal tales tara ter ties tim tina tru
    turner ulla van versus vida weber wild zero`,
  block: `
    anal(|e|t|sex*) åndssvak* anus bitch* bordell* degos* dildo* drit(|e|er|en|i|t|ten|tsekk*|tunge*|tkjerring*)
    ejakul* eroti* faen(|s|skap*) fitt(e|a|en|er|ene)* fuck* gruppesex* hor(e|a|en|er|ene|ehus*|unge*|ebukk*) incest*
    jævel* jævl* kåt(|e|t|ere|het*) klitoris* *knull* kuk(|en|er|ene|k|ken|ker|kene|suger*) ludder* masturb*
    mongo(|loid*) mulatt* neger* negr(e|ene|er|esse*|oid*) nigg(er|a)* nymfoman* onan* oralsex* orgasm* orgie* pakkis*
    pedofil* penis* pikk(|en|er|ene) piss(|e|er|et|a) *porno porno* prostitu* pul(e|er|te|t|ing) pupp(|en|er|ene)
    rasshøl* runk(|e|er|et|a|ing) ræv(|a|en|hull*|høl*|sleik*) samleie* sexovergrep* sigøyner* soper(|en|e|ne)
    sperm(|a) svarting* testik* tispe* tøs(|a|en|er|ene) vagin* *voldt(a|ar|as|att|atte|ok|ekt*) vulva*`,
  allow: `
    höre hörte pult`,
};
