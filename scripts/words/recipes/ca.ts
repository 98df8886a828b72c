import { copyright, emoji, FOREIGN, GPL, hunspell, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("ca", "ca") }],
  frequencies: wordfreq("large_ca"),
  emoji: [emoji("ca")],
  manyForms: true,
  minor: "*",
  plurals: { "([^as])": "$1s", a: "es" },
  licence: "GPL-3.0",
  notices: [copyright("hunspell-ca"), UNICODE_LICENCE, GPL],
  add: `
    a e i li lo mi o ok sisplau u vi`,
  remove: `
    doc etc hab núm pàg tel`,
  everyday: `
    abril acer agost ai als ara arran avis badia barri barris ben benestar benvinguda benvingut benvinguts bona bord
    cambra camí camins campanar camps canal canals càncer carbó casal cau coma conca cova creix danys déu diem digne
    donat duc ei ella estada estany faig fe ferro fes fidel frontera glòria gràcia grau graus han horta hui les mai
    malgrat manera marge mata màxim màxima mig molí mor natal norma normes oi or os ós ou pa palau pas pastor pi poc
    podem portal ports pou prat procés processos progrés raó raons remei riba ronda sala sap selva ser seva so termes
    termini torrent vall van verge vila vingut vos`,
  rare: `
    adonis ales am ami amos apart app aram avia avortament ban bastard* bel bla bridge capull* cia claus cocaïna colin
    condó cries cristo dany dar dei diana din dina dino doc dom dot edit erecció estel ferri fis fra future gaia game
    games gemma genis gin gitan* gomes gracia guard ham heroïna hòstia hòsties idiot* imbècil* jet jos justin labor
    lai lar lars leo lev limit lis mag maia maleïda maleït man map marc marco marino marx mer min miro mis misses
    moria nazi* ned nis not nov oci oliver opi palmer pap par paris pen pius pod pos preservatiu pro proven puig reg
    ren rob robi robin saba sami sexe sexu* sexy sia sic sign sor spa sta sue suïcid* tai tes ties til tin tries usa
    var ver visit vivien`,
  block: `
    acollon* anal anus bordell(|s) cabr(ó|ons|ona|ones|onada|onades|onàs) cag(ar|ada|ades|alló|arro) cardar clítoris
    coit(|s) coll(ó|ons|onada|onades|onut|onuda|onuts|onudes) con(y|ys|ya|yes|yàs) cul(|s) ejacul* eròti* erotisme
    esperma fel·laci* follad* follar fornic* fotre fotu(t|da|ts|des) gavatx* gilipoll* incest* mamad(a|es)
    maric(a|ó|ons|ona) masturb* merd(a|es|ós|osa|osos|oses|er|ers) meuca meuques mongòlic* negrot* nimfòman* onanis*
    orgasm* orgi(a|es) pederast* pedòfil* penis pix(ar|ada|at|ats) poll(a|es) porno* prostíbul* prostitu*
    put(a|es|o|os|ada|ades|ejar|er|ot) semen sodom(ia|ita|ites|itzar) subnormal* sudaca sudaques testicle(|s) titola
    vagin(a|es|al|als) violador* vulv(a|es) xarnego* xona zoofíl*`,
  allow: `
    cardem carden cardín fornícul*`,
};
