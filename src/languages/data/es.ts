import type { Language } from "../language.ts";
import type { Recipe } from "../recipe.ts";

export const language: Language = {
  code: "es",
  name: "Español",
  alphabet: "abcdefghijklmnñopqrstuvwxyz",
  dice: {
    // Derived from letter frequencies.
    4: `
      ABCNOR ABCNOR ACENPR ACEPRS ADEIIO ADEIOU ADEIOU ADEIOU
      AEMRST AEMRST AEMRST AGLNOR AGLNOS ALOSTV EHILST FJÑQuYZ`,
    5: `
      AAAFRS AADIRS AAEEEH ACEILT ADENNN AEEEEM AEEMOU AEGMNN AEIITT AFIRSU
      BJLQXZ CCNÑST CEILPT CEIPST CGORRV DDLNOR DEHLOR DHHNOT DHLNOR EMOTTT
      ENSSSU FIPRSY HIPRRY NÑOOTU OOOTTU`,
    // Derived from letter frequencies.
    6: `
      ABCENR ABCENR ABCENR ABCNOR ACENPR ACENPR ACEPRS ACEPRS ACEPRS ACEPRS ADEIIO ADEIIO
      ADEIIO ADEIOU ADEIOU ADEIOU AEIMOU AEIMOU AEIMOU AEMRST AEMRST AEMRST AEMRST AGLNOR
      AGLNOR AGLNOR AGLNOR AHLOST AHLOST ALNOSV ALNOSV ALOSTV DEFIST DEFOST DIJRST JÑQuXYZ`,
  },
  credit: {
    name: "Diccionario de español (RLA-ES)",
    authors: "Santiago Bosio and contributors",
    licence: "LGPL-3.0-or-later",
    url: "https://github.com/sbosio/rla-es",
  },
};

export const recipe: Recipe = {
  sources: [{ file: "node_modules/@cspell/dict-es-es/Spanish.trie.gz" }],
  frequencies: "node_modules/@zxcvbn-ts/language-es-es/src/commonWords.json",
  plurals: { "([aeioué])": "$1s", "([^aeiousz])": "$1es", z: "ces" },
  licences: [
    "node_modules/@cspell/dict-es-es/src/hunspell/license",
    "node_modules/@cspell/dict-es-es/LICENSE",
    "node_modules/@cspell/dict-es-es/COPYING",
  ],
  add: `
    a aló amiguita amiguitas amiguito amiguitos amorcito apagarlo atrápalo atrápenlo aventón baguete banjo banjos
    beicon brócoli brócolis burrito burritos carita champiñón champiñones chévere chéveres claqueta clóset cojón
    cojones comprenderlo coña considéralo cosita cositas críquet cúbreme dejémoslo démosle desatascador detenlo di
    dispárale dodo dodos dónut e elfa encuéntrame espérate ey falafel ferri ferris galletita galletitas gángster
    gánster gatita gatitas gatito gatitos grandota grandote grial guasón güey hablarlo hábleme hackear hagámoslo hey
    hombrecito intentémoslo jodidamente kimono kimonos kiwi kiwis koala koalas llévatela llévatelo lléveme llévenselo
    mami mamis mamita mantenlo mantenme mátame medallón medallones mesera meseras mesero meseros metanfetamina mi
    minibús míreme mírenme mmm monorraíl mototaxi mucama muchachito negarlo niñita niñito o ok olvídelo olvídenlo
    osito ositos panqueque panqueques papi papis papito paramédico paramédicos pasarle pastelito pastelitos pedófilo
    pégame peli pelis permítame permítanme permíteme pingüino pingüinos piruleta piruletas pobrecita pobrecito póker
    poli polis póngame ponme póntelo problemita prométemelo pruébalo puntaje puntajes quédatelo quítale quítame
    quítatelo recordarle recordarles recuérdalo recuérdame regalito repítelo respóndeme ríndete sari saris satelital
    seguirle selfi selfis sepárense sexi sexis shock shocks sígame síganme sociópata sujétate sujétense superestrella
    superheroína superpoder superpoderes supervillana supervillano surfear sushi tamal tamales tomarle tómatelo u
    vámonos vi vigilarlo xi y yoyó yoyós`,
  remove: `
    abc ad admón adv ap apdo art atte av avd avda ayto cap cgo cód cta cte dcha depto dña dpto dra dras dto ed edit ej
    etc excma excmo fca fig fra gob gral gta hab hna hno ib íd ilma ilmo imp ing izq lda ldas ldo ldos lic máx mín nro
    núm ob op pág págs pár pdte ppal prof pról pta ptas pza qu rdo rel rev rte séis sig sra sras sres srta srtas sta
    sto tfno tít tpo ud uds úna úne úno vda vdo vol vols vta vto xto`,
  rare: `
    aj ali amir ano(|s) are ares aria arlo bastard* bates be bree bruce bruno bu camilla capone capullo(|s) carla
    carmen castro celia cesar cha charles cho cisco claudia cocaína condón condones cross dallas dante delia diana
    diego dina dino dom dora enrique erección escobar esteban et gil gilbert giles gin gitan(o|a|os|as) grand grant
    gray green grey guido hale hao helena henry her herpes hope hostia(|s) hui ice idiota(|s) imbécil* in indiana is
    james jane ji jo jorge ju juan judas ka kappa lady leila len lena light liza lord lucia luis luisa maldit* marcia
    marcos margo mariana marta mateo maxwell miles miranda montana moran more moya mu na nazi* neo newton nova orlando
    osea pamela pascal pat paula pedro pepe perra(|s) pete pija place pol pope pos ra rae rafe reg rene ria rice ringo
    rita rivera ro rob rodrigo roma romeo rosen rouge seo sexo sexual* sexy sil silva so suicid* tao tara tate tell
    teresa tesla time times tito to tomas too troy val vargas vegas venus vito watts xi yang ye yen yes yin york
    zorra(|s)`,
  block: `
    acojon* amaricon* anal bollera(|s) bolud* bujarr* burdel* cabr(ón|ona|onas|ones|onad*|onazo*)
    cag(a|as|an|o|ad*|ar*|aba*|and*|am*|as*|áis|ue*|ón|ona*|ones|alera*) carajo(|s) ching* chocho(|s) cipote(|s)
    clítoris coito(|s) cojon* *comemierda* conchud* coñ(o|os|a|as|azo*) cul(o|os|ero*|ear*|ón|ona*) cunnilingus
    descojon* emputec* eróti* erotism* esperma(|s) eyacul* felaci*
    foll(a|as|an|o|e|es|en|ar*|ad*|and*|ab*|am*|aste*|áis|emos|éis) fornic* furcia(|s) gabach* gilipoll* hideput*
    hijoput* huev(ón|ona*|ones) incest* jod(a|as|an|amos|áis|e|es|en|ed|er*|emos|éis|i*|o|ón|ona*|ones) judiada(|s)
    lameculo* malparid* mamad(a|as) mam(ón|ona|onas|ones) maric(a|as|ón|ona*|ones|onear*|onería*) masturb*
    me(ar|arse|ada|adas|ado|ados) mierd* mongólic* negrat* ninfóman* onanis* orgasm* orgía(|s) paj(ero*|ear*|illero*)
    pederast* pedófil* pelotud* pendej* pene(|s) pich(a|as) pinga(|s) poll(a|as) porno* prostitu*
    put(a|as|o|os|ada*|ear*|ea|eas|ean|eo|eado*|eada*|ero*|ería*|ón|ona*|ones|illa*|ita*|ísim*|añ*|esc*|iferio*)
    ramera(|s) semen sodom(ía*|it*|iz*|ic*) soplapoll* subnormal* sudaca(|s) testículo(|s) teta tet(as|ona*|uda*)
    tortillera(|s) travelo(|s) vagina(|s|l|les) verga(|s) violador* vulva(|s) zoofil*`,
};
