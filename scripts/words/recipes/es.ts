import type { Recipe } from "../recipe.ts";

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
    a abuelita abuelitas abuelito abuelitos afro alita alitas aló amiguita amiguitas amiguito amiguitos amorcito
    animalito animalitos anorak anoraks apagarlo app apps arbolito arbolitos arepa arepas atrápalo atrápenlo aventón
    bachata bachatas baguete banana bananas bandoneón banjo banjos barquito barquitos básquet beicon birome biromes
    boli bolis bolita bolitas bolsita bolsitas brócoli brócolis burrito burritos cacahuate cacahuates cajita cajitas
    camote camotes capibara capibaras carita carpincho carpinchos ceviche ceviches chamaca chamacas chamaco chamacos
    champiñón champiñones chao chapulín chapulines chau chava chavas chévere chéveres chile chiles cholo cholos chompa
    chompas chuche chuches chupito chupitos claqueta clóset cochecito cochecitos cojón cojones colita colitas
    comprenderlo coña considéralo córner cosita cositas crayón crayones crep creps críquet croché cuate cuates cúbreme
    curita curitas cuy cuyes dedito deditos dejémoslo démosle desatascador detenlo di diplodocus dispárale dodo dodos
    dónut e ejote ejotes elfa emoji emojis emú emúes emús encuéntrame esgrimista esgrimistas eslalon espérate ey
    falafel feces ferri ferris fez finde findes galletita galletitas gángster gánster gatita gatitas gatito gatitos
    genes gordita gorditas grandota grandote grial guacamaya guacamayas guagua guaguas guajolote guajolotes guasón
    güey hablarlo hábleme hackear hagámoslo hetero heteros hey hombrecito inflable inflables intentémoslo jet jets
    jitomate jitomates jodidamente jonrón jonrones judo karate kárate karateca karatecas kayak kayaks kebab kebabs
    kimono kimonos kiwi kiwis koala koalas lapicera lapiceras lémur lémures listillo listillos llévatela llévatelo
    lléveme llévenselo maguey magueyes mami mamis mamita mantenlo mantenme mariachi mariachis mátame matrioska
    matrioskas medallón medallones mesera meseras mesero meseros metanfetamina mi minibús míreme mírenme mmm
    monocarril monocarriles monorraíl motoneta motonetas mototaxi mucama muchachito muñequita muñequitas ñam negarlo
    niñita niñito ñu ñúes ñus o odontóloga odontólogas odontólogo odontólogos oíd ojito ojitos ok okapi okapis
    olvídelo olvídenlo osito ositos pádel pajarillo pajarillos pajita pajitas palito palitos palta paltas panqueque
    panqueques papalote papalotes papi papis papito paramédico paramédicos parapente parapentes parka parkas pasarle
    pastelito pastelitos patineta patinetas patita patito patitos pececito pececitos pedófilo pégame peli pelis
    permítame permítanme permíteme piba pibas pibe pibes pícnic pícnics pingüino pingüinos piruleta piruletas
    pobrecita pobrecito póker poli polis póngame ponme póntelo popote popotes porfa poroto porotos pozole pozoles
    problemita prométemelo pruébalo pub pubs pueblito pueblitos puntaje puntajes pupusa pupusas quédatelo querés
    quítale quítame quítatelo rapel ratoncito ratoncitos ravioli raviolis recordarle recordarles recuérdalo recuérdame
    regalito repítelo respóndeme ríndete rollito rollitos rúter sake sakes samba sambas sari saris satelital seguirle
    selfi selfis sepárense sexi sexis shock shocks sígame síganme sij sijes sociópata sóftbol soldadito soldaditos spa
    spas subte subtes sujétate sujétense superestrella superheroína superpoder superpoderes supervillana supervillano
    surf surfear surfera surferas surfero surferos suricata suricatas sushi tamal tamales tecnóloga tecnólogas
    tecnólogo tecnólogos tempura tempuras tifón tifones tipi tipis toallita toallitas tocineta tocinetas tofu tofus
    tomarle tómatelo tucán tucanes u vámonos vení vi viejita viejitas viejito viejitos vigilarlo vóley xi y yeti yetis
    yoga yogui yoguis yoyó yoyós yupi yurta yurtas zapallo zapallos zorrillo zorrillos`,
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
