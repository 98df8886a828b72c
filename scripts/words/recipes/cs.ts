import { copyright, emoji, FOREIGN, GPL, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: "debian:myspell-cs/usr/share/hunspell/cs_CZ.dic" }],
  frequencies: wordfreq("large_cs"),
  emoji: [emoji("cs")],
  manySurnames: true,
  manyForms: true,
  maxLetters: 10,
  derived: { uju: "uji", ujou: "ují" },
  vowels: "aáeéěiíoóuúůyýlr",
  licence: "GPL-3.0",
  notices: [copyright("myspell-cs"), UNICODE_LICENCE, GPL],
  add: `
    a blog blogu blogy hm hmm i k kafe kámo mi míň o s u v z`,
  remove: `
    atd atp cca cpu mld tys`,
  everyday: `
    aby ač aj ano bok chod čí cop dal dni dub had ho hon hop host hub jim kam kos ku kurt kurz led leda let lid list
    mol most ni nos on pak pan pane pas pes pivo plot pod pole prima rada rod role sama sem sis skok strop tam ten
    tito toto val ze`,
  rare: `
    ak alb alp ap avenue babiš* baby bance baník bla blanka blb(|ec|ce|ci|ců|ka) brn(o|ě|a) bystřice center cha city
    cos čsl dani dave de dr eden eh ehm erekce fiala filip* fr franci(e|i|í) frank františek gay gaye grand hana
    heroin hl hlupák hm hmm hubu idiot* indi(e|i) iron jelena jelínek ježíš* jin jó kalifornii kate klaus* kokain
    kolář kondom legend lg liber(|ce|ec) lil lily lina liz ln lol lord love magor* mail male marek marihuana marko
    mate maxi meziříčí milenka milo min mina mine míša mm mnichov* mno náchod naci(sta|stický|smus|sté|stů) např
    nováček novák* odst oh ok orlicí parchant* per peru pitom* polá(k|ci) pospíšil potrat pozn pr prah(a|y|u|ou) praze
    prince pst resp rocky rose rusové růžička sakra sebevra* sex sexu* sexy shop slovan soc sol soul str style sun
    svině sýkora teplic* tis tony trap ul van varech varů vary vile vít vole von vůl vyd wan zadek zeman*`,
  block: `
    anální* bordel* buzerant* buzn* cecek cecky chcá(t|nky) cigán* cikán* čurá(k|c)* čůrá(k|c)* debil*
    dement(|i|a|ů|e) děvek děvk* dild* ejakul* eroti* hajzl* hoven hovn* incest* *jeb(at|e|u|nout|aný|al) klitoris*
    kokot* kretén* kripl* kund* kurev* *kurv* masturb* mongoloid* *mrd* negr(|a|i|ů|ovi|em|y|ům|e)
    (|ne)(|na|po|vy|za|pro|u|o|pod|do|se)(srat|srát|sral|srala|sralo|srali|sran*|ser|sere|seru|sereš|serou|serte|sereme|serete)
    nymfoman* onan* orgasm* orgie pedofil* penis* píč* pič(a|e|i|o|u|us*) porn* prcat *prdel* prostitu*
    retard(|i|a|ovan*) soulož* šoust* sperma(|tu|tem) sráč* sraček sračk* *šuk(at|á|ám|ají|al|ala|ali|ání|áš) teplouš*
    vagin* vagín* varl(e|ata|at) vulv* zkurv* *znásil* zoofil*`,
  allow: `
    kokotice *smrd* srand* user`,
};
