import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("pt-pt", "pt_PT") }, { file: hunspell("pt-br", "pt_BR") }],
  frequencies: wordfreq("large_pt"),
  emoji: [emoji("pt"), emoji("pt-PT")],
  manyForms: true,
  minor: "*",
  maxLetters: 7,
  derived: { "(?:inh|íssim)([oa])s?": "$1|e", "qu(?:inh|íssim)([oa])s?": "c$1", "zinh[oa]s?": "" },
  plurals: { "([^lmrsz])": "$1s", "([rz])": "$1es" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("pt-pt", "pt_PT/*"), libreOfficeNotice("pt-br", "pt_BR/*"), UNICODE_LICENCE, GPL],
  add: `
    a à e é li o ó ok vi`,
  remove: `
    abc abr dra eng etc fev jun min nov pág séc sra`,
  everyday: `
    ai ali alma ás baía bíblia cá campus costa cunha delta deus domingo eco ei és fã fé fortaleza fosse glória graça
    ira má major né nogueira pá paraíso parente páscoa pó ribeiro si ti tô universo vá vila`,
  rare: `
    aborto(|s) abramo adam ade adi adis ado ale alia alo alonso amadeu amanda amante(|s) amato amir amore amos ariana
    asi asia aso ati babaca(|s) bal barros bastard* bel bia bibi bicha(|s) boo bridge broche(|s) bruna bruno bunda(|s)
    caio calais camisinha(|s) cigan(o|a|os|as) cocaína cora corno(|s) couto crack cretin* cri cris dana dante del
    delia der dino dora ema ereção eva franca franco freire future gale games gate gates gostosa(|s) guido heroína
    homo idiota(|s) imbec(il|is) irã irina isa itu jana jane kung lana lane las laura lauro liam lina lino lisa loire
    luana luca lucas lula lux luzia maconha magno maia maldit* manu mara marcos mari matos mauro mo morais more mos
    mota nando nature navas nazi* neva neves nico nino noel novais ops oro otári* paco palace paris parv(o|a|os|as)
    pau paula pedro pepe peru pino piranha(|s) preservativo(|s) quo rafa ranger renata renato ride ris rita rola roque
    rue rui safad* ses sexo sexu* sexy soares sole some spin sue sugar suicid* suicíd* tai tao tarad(o|a|os|as) tas
    temple tomas tome transa tri uni uses vadi(o|a|os|as) vagabund* van var varela veado(|s) violar yang zoe`,
  block: `
    anal ânus arrombad(o|a|os|as) baitola(|s) boceta(|s) boiola(|s) boquete* borde(l|is) bosta(|s) buceta* bundão
    cabr(ão|ões) cacete(|s) cag(ar|ada|adas|ão|ona|aço|alhão|aneira) *caralh* clit(óris|oris) coito(|s) colh(ão|ões)
    cona(|s) crioulo(|s) cunilíngua cu(|s|zão|zinho|zões) ejacul* enrab(ar|ada|ado) eróti* erotismo escrot(o|a|os|as)
    esperma(|s) esporr(a|ar|ada) estupr* felação fod(a|as|er|ido|ida|idos|idas|ão|ões|inha) fornic*
    fud(er|eu|ido|ida|idos|idas|endo) incest* japa(|s) maricas masturb* merd* mij(ar|o|ada) molest(ar|ador|adores)
    mongol(oide|oides) mulat(o|a|os|as) ninfoman* orgasm* orgia(|s) paneleir* pederast* pedófil* peitud* pênis
    pentelh* piça(|s) pila(|s) piroca(|s) porn* porra(|s) prostíbul* prostitu* punhet*
    put(a|as|o|os|aria|arias|eiro|eiros|inha|inhas|edo|ona) retardad* sacanage(m|ns) sapat(ão|ona|onas) sêmen
    siririca(|s) sodom(ia|ita|itas|izar) suruba(|s) tesão testículo(|s) tesud* transar traveco(|s) vagin(a|as|al|ais)
    viad(o|os|inho|inhos|agem) violação violações violador(|es) vulva(|s) xereca(|s) xota(|s) xoxota(|s) zoofil*`,
  allow: `
    acu açu anais anaïs retardador*`,
};
