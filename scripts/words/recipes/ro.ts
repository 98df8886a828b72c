import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("ro", "ro_RO") }],
  frequencies: wordfreq("small_ro"),
  emoji: [emoji("ro")],
  manyForms: true,
  vowels: "aăâeiîouy",
  plurals: { "([^aăei])": "$1i|$1uri|$1ul" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("ro", "ro/*"), UNICODE_LICENCE, GPL],
  add: `
    a ci dj e ii live mi o ok pizda pizdă pizde pula pulă pule pulii vi web`,
  remove: `
    ash cca doc ist jud pag pre`,
  everyday: `
    august ba balta baltă banca beau calea căruia cel celei coada creangă crucea curtea deja devin din după ele fă
    fata ferestre fier largă las legii limba lui lungă mai mari moara moară mori ni noua ou pasărea peștera piatra
    pietrele poarta porțile sa stejar sub tău vad valea vatra veche vechea vede`,
  rare: `
    afro ala alo amantă amin amor anu ara aram ari as asa ase astro aurie ava ave avenue avort axel bai bal beat bio
    blade bot box cip cit clara co cocaină coco col come con cos cretin* dac dela demis dim dobitoc dom donat
    drac(|u|ul|ului|i) drago edit erecție fan fax find fit for fraier* france gale game gay german greco har hei
    heroină homo hop hot ici idio(t|ți)* imbecil* jigodie jun june lady lama late lux ma marin marini martin mat matei
    maxi milo mol mouse naib(a|ii) nazis* nemernic* nenorocit* net non oro pina piper pompei prezervativ pro promo
    rahat rai ras reda regio rob romano sai sex sexu* sexy sie sin sinuci* sir spider start tag tai tâmpi(t|ți)*
    temple ticălo* tina tobe toni uni uri versus via vito yang`,
  block: `
    anal(|ă|e) anus* bordel* bulangi* căca(|t|ți|turi|tul|cios) clitoris* coa(ie|iele) coit* coi(|ul)
    cur(|ul|ului|uri|u) curv(ă|a|e|ei|ele|elor|ar*|ie|o) ejacul* eroti* felați*
    fut(|e|i|u|ea|em|eți|ut*|ai*|ând*|uți*) găoz* handicapa(t|ți)* incest* jid(an|ov)* labagi* masturb* mongoloi*
    mui(e|a|st*|ști*) nimfoman* onani* orgasm* orgi(e|a|i|ile) pedofil* penis* piș(a|at) pizd* poponar* porno*
    prostitu* pul(ă|a|e|ii|ele|ei|i) retarda(t|ți)* sodom(ie|ia|iz*|it*) sperm(ă|a|ei) târf* țâț(ă|a|e|ele) testicul*
    țig(an|ănc|anc)* vagin* viol(|ul|ului|uri|urile|a|at|ată|ate|ator*) vulv(ă|a|e|ei) zoofil*`,
};
