import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("da", "da_DK") }],
  frequencies: wordfreq("small_da"),
  emoji: [emoji("da")],
  manyForms: true,
  plurals: { "([^e])": "$1en|$1er|$1s", e: "en|er" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("da", "da_DK/*"), UNICODE_LICENCE, GPL],
  add: `
    å hmm i mm sms tv vi ø`,
  remove: `
    abc cal eks esp obs`,
  everyday: `
    åh april august birk bror bud dam december dine dø ene falk find frost gal gi gram heller holder hval juli juni
    kar kong lind ly maj mit nede ni november otte rim september si silke sine små syv tå te ti tide tit to trang ude
    ve via øh`,
  rare: `
    ab abort ad alfons aliens als an ant arts ave backs bey book border bos bros bøsse(|r|n|rne) carbon cowboy dan das
    david die dies diner double dragon drinks dus eagle ed eden eh ellen empire erektion fand(en|ens|eme) fanme farm
    fries garden gates gir globe head heat heavy helen helvede* hero heroin hip hm hmm holds homo hot hub idiot* jule
    jules jump kane kid kids koen kokain kondom kris lebbe legs lemon letter lex lied lol loves made mads manuel marks
    match megen miles mind mm moms moser narko* nazi* noir not numse ocean oh osse parts pat peak pepper piper pit pol
    pops potter pst pure quo racist rat river rivers rocket rouge royal sander satan(|s) save seksu* selvmord* sex
    sexede sexet sexliv* sgu shine sides sir ska solar sound sounds speed spies sports summer svin tao tee ter tim
    times tissekone tissemand tour trap und ups van versus von yang yards yin zen`,
  block: `
    anal(|e|t|sex*) åndssvag* anus bitch* blowjob* bordel* bøsserøv* dildo* ejakul* eroti* fisse* fuck* gruppesex*
    hore(|r|n|unge*|hus*) incest* klitoris* *knep(|pe|per|pede|pet) kusse* kælling* liderlig* lort(|e*) luder* ludere*
    masturb* mongol(|er|en|erne|oid*) mulat* neger* negr(e|ene|oid*) nigg(er|a)* nosse* nymfoman* onan* oralsex*
    orgasme* orgie patte(r|rne) penis* perker* pik(|ken|ke|kene|hoved*|fjæs*|slikker*) pis(|se|sede|ser|set) *porno
    porno* prostitu* pædofil* retarderede retarderet røv(|en|hul*|slik*|banan*|syg*) samleje* sexovergreb* sigøjner*
    skid(|e|er|erik*|t) spasser* sperm(|a) svans testik* tæve(|r|n) vagin* *voldtag* *voldtog* *voldtægt* vulva`,
  allow: `
    ani knald(e|ede) knep skidt tævet`,
};
