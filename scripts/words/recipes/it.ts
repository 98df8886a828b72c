import {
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

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("it", "it_IT") }],
  frequencies: subtitles("it"),
  usage: wordfreq("large_it"),
  sifted: true,
  emoji: [emoji("it")],
  derived: { "issim[oaie]": "o|e", "([cg])hissim[oaie]": "$1o" },
  plurals: { "i?o": "i", e: "i", a: "e", "([cg])o": "$1hi", "([cg])a": "$1he" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("it", "it_IT/*"), UNICODE_LICENCE, GPL],
  add: `
    a affanculo ahia altronde app arancia banana bi boh bongo brr brunch bruschetta bruschette castagna cazzeggiare
    cercapersone ci ciak ciliegia cu culone denim di dì dici e è emoji evvai falafel fottutamente fratellone gi gnam
    graal hammam i incinto iurta joystick kebab li mai maracas matrioska mela merdoso mi micino minchia mix mmm mu
    nachos ni o olé oliva orangotanghi orangotango pera pesca possedei possedemmo possedesse possedessero possedessi
    possedessimo possedeste possedesti possedete possedette possedettero possedeva possedevamo possedevano possedevate
    possedevi possedevo possediamo possediate possieda possiedano possiede possiedi possiedo possiedono puffi puffo
    pupù ridammela ridammelo ridammi sakè sari scopa scopi scopo sedei sedemmo sedesse sedessero sedessi sedessimo
    sedeste sedesti sedete sedette sedettero sedeva sedevamo sedevano sedevate sedevi sedevo sediamo sediate sieda
    siedano siede siedi siedo siedono sikh slurp smack supereroina surfare tivù troietta vabbè vi vu wifi wireless wow
    xi yoyo`,
  remove: `
    ab avv ba bi by ca cab cfr day dott ecc egr end es etc geom ii iii ing iv liv oc on op pag pagg rad rag ram sig
    spett tel up xiv`,
  rare: `
    aborto ace ade alice alma annette ano apollo are argo ari arnie art ate ava barbara barbie be bea beale bear berta
    bette bi blue bo bob bono boy buffalo candace capezzol* capone carmine cassie castro cece cecilia celia cesso
    chiapp* city cocaina cole collier corea cosmo country crack cretin* cross cu cuba dance dannat* dante de
    deficient* demente diana diane dina dora down drive eduardo elisa elise elle elsa empire erezion(e|i) erica ernie
    eroina et fast fesso fico figo finn florida font forge free full gaia game garden gate gene genocidio gi gigi
    giuda go han handicappat* hard herpes ice idiot* imbecill(e|i) india jack khan know lady leda lena levi liberty
    linda lisa lise lori love luigi madison maledett* man mannaggia mao marco mariana marijuana martin maura max
    melissa men metal mimi miranda mo moira montana morse mozart mu nana nazist* newton ni nico nino nova nud(o|a|i|e)
    olivia olocausto open orlando oscar out paco palle palmer pamela pan panama pandora paolo park pascal peck penny
    pervertit* pilar ping pope por porca preservativ(o|i) prince prue puzza queen rambo rand real reggie rene rivera
    robbie rocco rodrigo roll romeo sabine sabrina scem(o|a|i|e) scopare secret sega seghe serge sesso sessual* sex
    sexy sfiga* sherry sierra simone sin sir sonia space spider spinell* spogliarell* spring storpi* strauss strip
    stuart stupid* suicid* suzanne tao tara tate tau tea tesla tessa time toni tonto toto trans unni ursula van
    vanessa vietnam vin violentare vu yang yen zane`,
  block: `
    ammucchiat(a|e) anal(e|i) arrap(a|at*|are|arsi|ant*|ano|o|i) arrapare bagasc* baldracc* bastard(o|a|i|e)
    batton(a|e) bocchinar* bordell(o|i) cac(are|arella|arelle|ata|ate|ato|asotto)
    cag(a|o|ano|are|ar*|at*|and*|av*|on*|her*|hi|hiamo|asott*) cagare cagn(a|e) cazzar*
    cazz(o|i|at*|on*|ut*|egg*|acci*|ar*) checc(a|he) chiav(are|arl*|ata|ate|ato|ati|ando) clitorid* *coglion*
    coit(o|i) crucc(o|a|hi|he) culatton* cul(o|i|one|oni|atton*) ditalin(o) eiacul* erotic* erotism* *fancul* fellatio
    fic(a) fig(a|he) finocchiaccio finocchion(e|i) fornic(are|azion*|ator*) fott* fottere froc(io|i|ia|ie|e|iat*)
    genitali incazz* incazzare incest(o|i|uos*) inchiappett*
    incul(a|o|i|ano|ino|are|ar*|at*|and*|av*|er*|iam*|as*|am*|al*|ac*) inculare leccacul* masturb* merd* mezzasega
    mezzeseghe mignott* minchi* minorat(o|a|i|e) molest(atore|atori|are) mongoloid* negr(o|a|i|e|ett*|acci*|oid*)
    ninfoman* onanis* orgasm* org(ia|e|ie) pappon(e|i) paracul* pederast* pedofil*
    pisci(a|o|ano|are|ar*|at*|and*|av*|on*|amo) pisciare pompin* porc(ona|one|oni) porno* prostitu* pugnett* *puttan*
    ricchion* ritardat(o|i|a|e) rompi(palle|balle) sborr* sborrare scazz* scopat(a|e)
    scor(r|)eggi(a|are|at*|ando|ano|o|one) scrot(o|i) segaiol* sfigat* sgualdrin* smerd* sodom(ia|ie|it*|izz*)
    spastic(o|a|i|e) sperma strafott(ere|ersene|ut*) stronz* stupr* stuprare subnormal* *succhiacazz* svergin*
    terron(e|a|i) testicol(o|i) tetta tett(e|ona|one|ine) troi(a|e|aio|ai|at*|ett*|on*)
    tromb(are|arl*|ata|ate|ato|ati|ando) vagin(a|e|ale|ali) violent(are|ato|ata|ati|ate) vulv(a|e)
    zingar(o|a|i|e|acci*) zoccol(a|e)`,
  allow: `
    *accoglion* checché cogliono molest(a|o|i|e) puttanesca ricoglion* scazzott* stronzio tromb(a|e|i|o)
    violent(a|e|i|o|issim*)`,
};
