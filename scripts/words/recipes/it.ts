import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: [{ file: "node_modules/@cspell/dict-it-it/dict/it-it.trie" }],
  frequencies: "node_modules/@zxcvbn-ts/language-it/src/commonWords.json",
  plurals: { "i?o": "i", e: "i", a: "e", "([cg])o": "$1hi", "([cg])a": "$1he" },
  licences: ["node_modules/@cspell/dict-it-it/src/hunspell/license"],
  add: `
    a affanculo altronde app bi boh bongo brr brunch cazzeggiare cercapersone ci ciak cu culone di dì dici e è emoji
    evvai falafel fottutamente gi gnam graal hammam i incinto iurta joystick kebab li maracas matrioska merdoso mi
    micino minchia mix mmm mu ni o olé orangotanghi orangotango puffi puffo pupù sakè sari sikh slurp smack
    supereroina surfare tivù troietta vi vu wifi wireless xi yoyo`,
  remove: `
    ab avv ba bi by ca cab cfr day dott ecc egr end es etc geom ing oc on op pag pagg rad rag ram sig spett tel up`,
  rare: `
    ace ade alice alma annette ano apollo are ari arnie art ate ava barbara barbie be bea bear bette bi blue bo bob
    bono boy buffalo cagn(a|e) candace capone carmine cassie castro cece cecilia celia cesso city cocaina cole collier
    cosmo country cretin* cross cu cuba dance dante de diana diane dina dora down drive eduardo elisa elise elle elsa
    empire erezion(e|i) erica ernie et fast finn florida font forge free full game garden gate gene gi gigi go han
    hard herpes ice idiot* imbecill(e|i) jack khan know lady leda lena levi liberty linda lisa lise lori love luigi
    madison man mao marco mariana martin maura max melissa men metal mimi miranda mo moira montana morse mozart mu
    nana nazist* newton ni nico nino nova olivia open orlando oscar out paco palle palmer pamela pan panama pandora
    paolo park pascal peck penny pilar ping pope por porca preservativ(o|i) prince prue queen rambo rand real reggie
    rene rivera robbie rocco rodrigo roll romeo sabine sabrina scopare secret sega seghe serge sesso sessual* sexy
    sfiga* sherry sierra simone sin sir sonia space spider spring strauss stuart suicid* suzanne tao tara tate tau tea
    tesla tessa time toni toto unni ursula van vanessa vietnam vin vu yang yen zane zingar*`,
  block: `
    anal(e|i) arrap(a|at*|are|arsi|ant*|ano|o|i) bagasc* baldracc* bastard(o|a|i|e) batton(a|e) bocchinar*
    bordell(o|i) cac(are|arella|arelle|ata|ate|ato|asotto) cag(a|o|ano|are|ar*|at*|and*|av*|on*|her*|hi|hiamo|asott*)
    cazz(o|i|at*|on*|ut*|egg*|acci*|ar*) checc(a|he) chiav(are|arl*|ata|ate|ato|ati|ando) clitorid* *coglion*
    coit(o|i) crucc(o|a|hi|he) cul(o|i|one|oni|atton*) ditalin(o) eiacul* erotic* erotism* *fancul* fellatio fic(a)
    fig(a|he) finocchion(e|i) fornic(are|azion*|ator*) fott* froc(io|i|ia|ie|e|iat*) incazz* incest(o|i|uos*)
    inchiappett* incul(a|o|i|ano|ino|are|ar*|at*|and*|av*|er*|iam*|as*|am*|al*|ac*) leccacul* masturb* merd* mezzasega
    mezzeseghe mignott* minchi* mongoloid* negr(o|a|i|e|ett*|acci*|oid*) ninfoman* onanis* orgasm* org(ia|e|ie)
    pappon(e|i) paracul* pederast* pedofil* pisci(a|o|ano|are|ar*|at*|and*|av*|on*|amo) pompin* porno* prostitu*
    *puttan* ricchion* rompi(palle|balle) sborr* scazz* scopat(a|e) scor(r|)eggi(a|are|at*|ando|ano|o|one) scrot(o|i)
    sgualdrin* smerd* sodom(ia|ie|it*|izz*) sperma strafott(ere|ersene|ut*) stronz* stupr* *succhiacazz* svergin*
    terron(e|a|i) testicol(o|i) tetta tett(e|ona|one|ine) troi(a|e|aio|ai|at*|ett*|on*)
    tromb(are|arl*|ata|ate|ato|ati|ando) vagin(a|e|ale|ali) vulv(a|e) zoccol(a|e)`,
  allow: `
    *accoglion* cogliono ricoglion* scazzott* stronzio`,
};
