import {
  copyright,
  emoji,
  FOREIGN,
  hunspell,
  SUBTITLE_NAMES,
  subtitles,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("nl", "nl") }, { file: "debian:wdutch/usr/share/dict/dutch" }],
  frequencies: subtitles("nl"),
  usage: wordfreq("large_nl"),
  sifted: true,
  emoji: [emoji("nl")],
  compounds: wordfreq("large_nl"),
  plurals: { "(.)": "$1s|$1en" },
  licence: "CC-BY-SA-4.0",
  notices: [copyright("wdutch"), UNICODE_LICENCE],
  add: `
    achterkomen aktentas asjeblieft auw brr dankje één effe esdoornblad euh geek hé hm hmm jaja klere li mi mix mmm
    monteuse nerderig oger ogers ok pff pizzapunt platbrood pst queer slaapwel sst sterrenschip superschurk taststok
    torii tss u ut vóór`,
  remove: `
    ab abc adi adv aed afd ahs aio *(á|í|ó|ú)* alléén alv anw apk apr atb atv aug avo azc béétje belg bén béste béter
    bijv bo bso bvo cao dé dec dénk(|en) déze dhr dpi ebo ebt ecg écht(|e) ééns ééntje éér(|der|lijk|st|ste) egt
    élk(|e) emt én éne énig(|e) énkel(|e) énorm enz érg etc ette éven excl feb febr frans fte géén gék gent gézet ggo
    hbo héb(|ben) hééft héél héérlijk hélaas héle(|maal) hém hén hét hiv hoevéél hso ic iederéén incl inéén ino int
    ipa isp ito iva ivf kca kén kmo lbo lio lno lso lto marc mart mbo méér mej mét mevr naw néé nérgens nét ngo nov
    obs oio okt orb ort ov ozb pda resp sa sent sep sept té tégen the twéé(|de|maal) ub ud uhd ulo und ups upt urt uso
    ut uv uvi vbo véél vér vergéét vo vréét vso vu vve vwo wao wéér wéét wég wél(|k|ke) wérkelijk wéten wii wob zbo
    zéér zég(|t) zéker zélf(|s) zovéélste`,
  rare: `
    aa abel abortus abraham ace act adam aftrekken air ais ale alf all alma am amanda anita are ares art at august
    aurora ava axel ba baba back baker barbie bash bat baxter beau belle berger bette big bin black blanche blue bob
    bobby bobo bono boss boston bowl boy boys brandt bridget bunny bush but bye caesar call callen canada candy cara
    card care carter cat center chester chet chi chow chris city clark close co cocaïne coco coke colt con condoom(|s)
    costa county court cox crack crazy cross cuba cutter da daisy dalton dance dar dark darren das death del deo der
    des dikzak dirk dixie doctor dog dolly dombo don donna dot down dragon drive drol du duck earl eddy eikel(|s) el
    ellen empire end erectie(|s) erica erin es eskimo* est et eva face fair fat feng fez field fine first five flint
    force fox franco free full game garden gates ge gemma gene genocide get glee gloria go goa gold golden grand gray
    green grey grimes grove gus hai hal han hank hans happy harding have helen heller henry her heroïne herpes high hm
    hola holden holocaust holt home homo(|s) hope hopper horn hour house hunt hunter ice id idio(ot|te|ten) ie
    imbecie(l|len) jack jan janet jen joe joel joint(|s) jon jonas juan judas junk(|ie|ies|s) just kanker(|en) kappa
    karen keen kelly khan kid kim king klere klojo(|s) kolere kontje kots kotsen kramer kreng kreupele kris kristen la
    lady law league lee lemon lex li light like lil list lord lori lost lou lucky luis lullig lult lynch mad madison
    make mar mara marihuana mark marshal mary master masters max maxwell meg merci metal mia mietje mimi mina mo mof
    monk more mount mulder music naaien naait naakt* name navy nazi* ne nelson nero never new newton nick no non not
    nova oi old on or out paco paddy palmer panama parker part pascal paso pass pat peg penny people pervers* peter
    peters piemel(|s) pierce pijpen pik pip pissig po poesje pol polen pope poppy por potter prime pure ra rachel
    raven re rex rico right rio rip rob robert romeo rosa rotzak* rowan royal ruby rukken russell sara scheet se seal
    secret seks seksue* señor serge sex sexy sharon si sir skip slipje smeerlap* smith so soa son speed spencer spike
    square state stern steven stevens stijve stoned stripper(|s) sukkel(|s) summer tai take tao tarzan tea tepel(|s)
    tering tesla tex thomas tiffany til time to tommy tori train tree turner tyfus up vega verdomd* verdomme von
    vrijen wade walden walker walt warren wars watje weed wenen white wiet wijf wijven willie wo world yang yard yen
    yes yo zelfmoord* zero zweden`,
  block: `
    aangerand* aanrand* aars(|gat*) achterlijk(|e|en) afrukken aftrekbeurt* afzeik* ana(al|le) anus(|sen)
    bastaard(|en|s) beffen bescheten bitch(|es) bordeel* bordelen botergeil* clitor* coïtus cunnilingus debiel(|e|en)
    dildo* droogkloot* ejacul* erotie* erotis* fellatio flamoes flikker flikker(s) flikkers *fuck* geil* gelul
    *gezeik* godver* *heroïnehoer* *hoerenjong* hoer(|en|tje|tjes|ig*|en*|eer*) *hoerenzoon* hufter* incest* jap(|pen)
    kaffer(|s) kanker(lijer*|hoer*) kinderlokker* kinderporno* klaargekomen klaarkom* klaarkwam* klere(lijer*|zooi)
    klo(ot|te|ten|ot(viool|hommel)|oien|jo|jos) *klootzak* klote* kont(|gat*) *kut*
    lul(|len|letje|letjes|hannes*|lo|lig*) manwij* masturb* mietje(|s) mocro(|s) moffen(|hoer*|meid*)
    mongo(ol|len|oltje|oltjes)
    neger(|s|in|innen|innetje|tje|tjes|slaaf|slaven|zoen*|kind*|jongen*|meisje*|vrouw*|hut*) *neuk* neuken
    nikker(|s|tje|tjes) nymfoma* oetlul* onan(ie|eren) opgeil* orgasm* orgie(|s|ën) ouwehoer* pederast*
    pedo(|s|fiel*|fil*|seks*) penis(|sen) pijpbeurt* pissen pis(|sen|t|te|ten) poepchine* pooier(|s) *porno* prostitu*
    reet roetmop* *schijt* schijten *shit slet(|ten|je|jes|terig*|tenbak*) sloerie(|s) smous(|en) snol(|len|letje)
    *sodemieter* sodom(ie|iet*) spast(|en) sperma spleetog* spleetogen spleetoog *stoephoer* *stront* teef temeier(|s)
    tering(lijer*|zooi) testikel(|s) teven tiet(|en|je|jes) triootje* trut(|ten|je|jes) tyfuslijer* vagina(|s|al|le)
    verklo(ot|te|ten|otte|otten) *verkracht* verkracht* vulva(|s) zandneger* zeik* zeiken zigeuner*`,
  allow: `
    *fneuk* geïl* klotend *kneuk* kutter(|s) lullig* skûtsje* *sneuk(el|er)* strontium*`,
};
