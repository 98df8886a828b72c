import {
  copyright,
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

const PRONOUN = "(?:me|te|se|nos|l[aeo]s?)";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [
    { file: hunspell("es", "es_ES") },
    {
      file: "debian:wspanish/usr/share/dict/spanish",
      everyday: "none",
      hidesNames: true,
      paradigms: [
        { ending: "(e|iz|ific)ar", flags: "RED" },
        // Many nouns end as verbs do: pinar, altar.
        { ending: "ar", witnesses: "arse|ador|ación|amiento|adura|ante|able|adero|ado", flags: "RED" },
        { ending: "(?<![aei]rs)[^rsx]|or", flags: "S" },
      ],
    },
  ],
  frequencies: subtitles("es"),
  usage: wordfreq("large_es"),
  sifted: true,
  emoji: [emoji("es"), emoji("es-419")],
  derived: {
    // Diminutives and superlatives.
    "(?:it|ill|ísim)([oa])s?": "$1|e|",
    "qu(?:it|ill|ísim)([oa])s?": "c$1",
    "gu(?:it|ill|ísim)([oa])s?": "g$1",
    "e?cit[oa]s?": "|o|a|e|z",
    // Verbs with attached pronouns. A longer word takes an accent, which slips in the frequency list lack.
    [`([aei]r)${PRONOUN}`]: "$1",
    [`([áéí]r)${PRONOUN}{2}`]: "$1",
    [`([áéíóú].*(?:[ae]n?|ndo))${PRONOUN}`]: "$1",
    [`([áéíóú].*(?:[ae]n?|ndo))${PRONOUN}{2}`]: "$1",
  },
  // Forms for vos: casá beside casa.
  minor: "*([^r]á|[^r]ás|és)",
  plurals: { "([aeioué])": "$1s", "([^aeiousz])": "$1es|$1s", z: "ces" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("es", "es/*"), copyright("wspanish"), UNICODE_LICENCE, GPL],
  add: `
    a abuelita abuelitas abuelito abuelitos afro alita alitas aló amiguita amiguitas amiguito amiguitos amorcito
    anillo anillos animalito animalitos anorak anoraks apagarlo api apis app apps arbolito arbolitos arepa arepas arra
    atrápalo atrápenlo aventón bachata bachatas baguete banana bananas bandoneón banjo banjos barquito barquitos
    básquet beicon birome biromes boli bolis bolita bolitas bolsita bolsitas brócoli brócolis búnker búnkeres buñuelo
    buñuelos burrito burritos cacahuate cacahuates cajita cajitas camote camotes capibara capibaras carita carpincho
    carpinchos ceviche ceviches chamaca chamacas chamaco chamacos champiñón champiñones chao chapulín chapulines chau
    chava chavas chévere chéveres chile chiles cholo cholos chompa chompas chuche chuches chupito chupitos claqueta
    clóset cochecito cochecitos cojón cojones colita colitas comprenderlo coña considéralo córner cosita cositas
    crayón crayones crep creps críquet croché cuate cuates cúbreme curita curitas cuy cuyes dadle dedito deditos
    dejémoslo démosle desatascador detenlo di diplodocus dispárale dodo dodos dónut e ejote ejotes elfa emoji emojis
    emú emúes emús encuéntrame enes escaneos esgrimista esgrimistas eslalon espérate espray ey falafel fan fans feces
    ferri ferris fez finde findes galletita galletitas gángster gánster gatita gatitas gatito gatitos gay gays genes
    geo geos gordita gorditas grandota grandote grial guacamaya guacamayas guagua guaguas guajolote guajolotes guasón
    güey hablarlo hábleme hackear hagámoslo hetero heteros hey hombrecito íes inflable inflables intentémoslo jet jets
    jitomate jitomates jodidamente jonrón jonrones judo karate kárate karateca karatecas kayak kayaks kebab kebabs
    kimono kimonos kiwi kiwis koala koalas lapicera lapiceras lémur lémures listillo listillos llévatela llévatelo
    lléveme llévenselo maguey magueyes mami mamis mamita mantenlo mantenme mariachi mariachis mátame matrioska
    matrioskas medallón medallones mesera meseras mesero meseros metanfetamina mi mieses minibús míreme mírenme mmm
    moái moáis monocarril monocarriles monorraíl motoneta motonetas mototaxi mucama muchachito muñequita muñequitas
    naíf ñam negarlo niñita niñito noes ñu ñúes ñus o odontóloga odontólogas odontólogo odontólogos oes oíd ojito
    ojitos ok okapi okapis olvídelo olvídenlo ona onas osito ositos pádel pajarillo pajarillos pajita pajitas palito
    palitos palta paltas panqueque panqueques papalote papalotes papi papis papito paramédico paramédicos parapente
    parapentes parka parkas pasarle pastelito pastelitos patineta patinetas patita patito patitos pececito pececitos
    pedófilo pégame peli pelis permítame permítanme permíteme piba pibas pibe pibes pícnic pícnics pingüino pingüinos
    piruleta piruletas pobrecita pobrecito póker poli polis póngame ponme póntelo popote popotes porfa poroto porotos
    pozole pozoles problemita prométemelo pruébalo pub pubs pueblito pueblitos puntaje puntajes pupusa pupusas
    quédatelo querés quítale quítame quítatelo ragú rapel ratoncito ratoncitos ravioli raviolis recordarle recordarles
    recuérdalo recuérdame regalito repítelo respóndeme ríndete rollito rollitos rúter sake sakes samba sambas sari
    saris satelital seguirle selfi selfis sepárense sexi sexis shock shocks sígame síganme sij sijes sociópata sóftbol
    soldadito soldaditos sondeos soya spa spas spray subte subtes sujétate sujétense superestrella superheroína
    superpoder superpoderes supervillana supervillano surf surfear surfera surferas surfero surferos suricata
    suricatas sushi tamal tamales tarot tarots tecnóloga tecnólogas tecnólogo tecnólogos tempura tempuras tifón
    tifones tipi tipis toallita toallitas tocineta tocinetas tofu tofus tomarle tómatelo tucán tucanes u vámonos vení
    vi viejita viejitas viejito viejitos vigilarlo vóley western wéstern xi y yeti yetis yoga yogui yoguis yoyó yoyós
    yupi yurta yurtas zapallo zapallos zorrillo zorrillos`,
  remove: `
    abc ad admón adv ap apdo art atte av avd avda ayto cap cgo cód com cta cte dcha depto dña dpto dra dras dto ed
    edit ej etc excma excmo fca fig fra gob gral gta hab hi his hna hno ib íd ilma ilmo imp ing izq lda ldas ldo ldos
    lic máx mín my nro núm ob op pág págs pár pdte ppal prof pról pta ptas pza qu rdo rel rev rte séis sig sra sras
    sres srta srtas sta sto tfno tít tpo ud uds úna úne úno us vda vdo vol vols vta vto xto`,
  rare: `
    aborto(|s) adán áfrica aj ali américa amir an andrómeda ano(|s) apolo arabia are ares aria arlo arturo bastard*
    bates be bélgica berlín berta bla bon brasil bree bruce bruno bu buda bum cagón caín camilla cao capone
    capullo(|s) carla carmen castro celia ceo cesar césar cha chan charles china cho chulo(|s) chupa cisco claudia
    coca cocaína cohen cole condón condones cora corea crack cretin* cristo cross cuba dallas dante delia demonios
    desnud* dí diana diego dina dino dom dora enrique erección escobar esteban estúpid* et federico felipe fi fu
    fulana(|s) garcía genocidio gil gilbert giles gin gitan(o|a|os|as) golfa(|s) grand grant gray green grey guido hae
    hale hao helena henry her heroína herpes holocausto home hope hostia(|s) hui ice id idiota(|s) imbécil* in india
    indiana is ja jamaica james jan jane japón je ji jo jorge ju juan juana judas julia ka kappa lady leila len lena
    ligar light liras lisa lisiad* liza lópez lord luca lucas lucia luis luisa maldición maldit* man manuela mara
    marcia marcos margo maría mariana marihuana marina marta martín mateo maxwell maya merlín milán miles milo miranda
    miss moisés mona montana moran more moro(|s) mouse moya mu na nalgas nazi* neo newton nobel nora nova olive
    orlando osea paco pamela panamá parís pascal pat paula pedo(|s) pedro pegaso pepe perra(|s) perú pervertid* pete
    petra pezón pezones pija pinche pis pito place pol pope porro(|s) pos proxeneta(|s) ra rae rafe raja ramera(|s)
    ramón re reg rene retrasad* ria rice ringo rita rivera ro rob rodrigo roma romeo rose rosen rouge rusia samuel
    satán semental seo sexo sexual* sexy sil silva simón siria so suicid* suiza tao tara tarad* tate tell tenés teresa
    tesla time times tito to tomas too trasero(|s) troy troya uf val vargas vega vegas venus víctor violar virginidad
    vito watts xi yale yang ye yen yes yin york zorra(|s)`,
  block: `
    abusador(|es) acojon* amaricon* anal bastard(o|a|os|as) bollera(|s) bolud* bujarr* burdel*
    cabr(ón|ona|onas|ones|onad*|onazo*) cág* cag(a|as|an|o|ad*|ar*|aba*|and*|am*|as*|áis|ue*|ón|ona*|ones|alera*)
    cagar carajit* carajo(|s) ching* chingar chocho(|s) chúpa(mela|mel*) cipote(|s) clítoris coito(|s) cojon*
    *comemierda* conchud* coñ(o|os|a|as|azo*) culit* cul(o|os|ero*|ear*|ón|ona*) cunnilingus descojon* emputec* eróti*
    erotism* esperma(|s) estupr* eyacul* felaci* foll(a|as|an|o|e|es|en|ar*|ad*|and*|ab*|am*|aste*|áis|emos|éis)
    folla(me|te|lo|la|los|las|nos|tela|telo) follar fornic* furcia(|s) gabach* genitales gilipoll* hideput* hijoput*
    hijueput* huev(ón|ona*|ones) incest* jód* jod(a|as|an|amos|áis|e|es|en|ed|er*|emos|éis|i*|o|ón|ona*|ones) joder
    joto(|s) judiada(|s) lameculo* lupanar* machorra(|s) malparid* mamad(a|as) mamahuev* mam(ón|ona|onas|ones)
    maraco(|s) maric(a|as|ón|ona*|ones|onear*|onería*) marimacho(|s) masturb* mear me(ar|arse|ada|adas|ado|ados)
    mierd* mongólic* mongol(o|a|os|as) negrat* ninfóman* onanis* orgasm* orgía(|s) paj(ero*|ear*|illero*) panchito(|s)
    pederast* pedófil* pelotud* pendej* pene(|s) pich(a|as) pinga(|s) poll(a|as) porno* pornográf* prostíbul*
    prostitu* puñet(a|as|ero|era|eros|eras)
    put(a|as|o|os|ada*|ear*|ea|eas|ean|eo|eado*|eada*|ero*|ería*|ón|ona*|ones|illa*|ita*|ísim*|añ*|esc*|iferio*)
    ramera(|s) retrasad(o|a|os|as) semen sodom(ía*|it*|iz*|ic*) soplapoll* subnormal* sudaca(|s) testículo(|s) teta
    tet(as|ona*|uda*) tetit* tortillera(|s) travelo(|s) vagina(|s|l|les) verga(|s) violación violaciones violad(a|as)
    violador* vulva(|s) zoofil* zorr(a|as|ita|itas|ón)`,
};
