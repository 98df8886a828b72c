import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("hr", "hr_HR") }],
  // The list is of Bosnian, Croatian and Serbian together.
  frequencies: wordfreq("small_sh"),
  sister: hunspell("sr", "sr_Latn_RS"),
  emoji: [emoji("hr")],
  manyForms: true,
  vowels: "aeiouyr",
  plurals: { a: "e|u|i|om", "([^aeiou])": "$1a|$1i|$1u|$1om" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("hr", "hr_HR/*"), UNICODE_LICENCE, GPL],
  add: `
    a i k li mi o ok online s tv u vi`,
  remove: `
    gđa str`,
  everyday: `
    bas bob budu bus dole ep evo jesu mati mig oj rt si siva start sto tad tebe ten troje van`,
  rare: `
    aga age ama amin ant ante ar are ari asa beni bojan budala če cezar ci com dam danila danilo dare debi desio di
    din dina dine dino dome dovraga droga emir emira eno erekcija eri ero farmer gad gale glupan god gone heroin hip
    homo idiot* iva ive ivi ivo ivu jake jelena jelene jin juri kan kane kata kate kokain kondom kreten* kuja lake
    lana lance lili ljubavnica love maja mar marica marihuana mario marko mart marta marte milena milo mita mrs
    naci(st|zam)* nadine nat obi peru pit platon pobačaj pop pope pride proklet* remi romana salih samoub* seks* selim
    sis(a|u) site sol suzi table tami tanja tara toma toni tre var von`,
  block: `
    analn* anus balij* bordel* cig(an|o)* debil* dild* drk(a|o)* drolj* dup(e|eta|etu|etom) ejakul* eroti* erotsk*
    fuf(a|ica) govana govn* guz(a|ica|ice|icu|ici) incest* *jeb* klitoris* kučk(a|e|o|u|i|om|in*)
    kur(ac|ca|cu|cem|čev*|čin*|ci|či*) kurv* masturb* mongoloid* muda nimfoman* onani* orgaz* orgij* peder* pedofil*
    penis* pičk* *pizd* porn* (|po|u|za|na|iz)sra(ti|o|la|li|n|nje|nja|nju|njem|njima) prostitu* retard*
    ser(em|eš|e|emo|ete|u|i|onja|onje|onjo) silov(ati|an*|ao|ala|ali|atelj*) siluj* šiptar* sis(a|e|u|ama)
    sperm(a|e|u|om) šup(ak|ka|ku|ci|čin*) testis* vagin* vulv* zoofil*`,
  allow: `
    *ijeb* *ljeb* *njeb* *rjeb*`,
};
