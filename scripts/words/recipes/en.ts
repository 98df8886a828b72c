import { copyright, emoji, FOREIGN, SUBTITLE_NAMES, scowl, subtitles, UNICODE_LICENCE } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

/** US and UK words in their usual spellings. Each of SCOWL's lists ends in its level: the higher, the rarer. */
const USUAL = "(english|american|british|british_z|variant_1|british_variant_1)-words";

export const recipe: Recipe = {
  sources: [
    { file: scowl(`${USUAL}.(10|20)`), everyday: "all" },
    { file: scowl(`${USUAL}.35`) },
    { file: scowl(`${USUAL}.(40|50|55|60)`), everyday: "long" },
    { file: scowl(`${USUAL}.(70|80)`), everyday: "none" },
    { file: scowl("(|british_)variant_(2|3)-words.(10|20|35|40|50|55|60|70|80)"), everyday: "none" },
  ],
  names: [...FOREIGN.names, ...SUBTITLE_NAMES],
  frequencies: subtitles("en"),
  sifted: true,
  emoji: [emoji("en")],
  plurals: { "([^sxy])": "$1s", y: "ies" },
  licence: "the terms below",
  notices: [copyright("scowl"), UNICODE_LICENCE],
  add: `
    a aa ab abs admin admins ae alrighty alt alts app apps argh ave aves aw aww bestest bestie besties bio bios bo
    boba boop boops bot bots bro bros brr brrr cert chatbot chatbots col cols comm comms comp comps consol cor cos
    cosplay covid crwth crwths cum cums cwm cwms cyber dag dags dal dals damnit dawg dawgs dev devs dol dom donut
    donuts dopant dopants douchebag douchebags dumbass dumbasses ebook ebooks ed edamame eds eff el els emoji emojis
    erm evac ew fem financials fricking gen goddamnit grr guar gummies hangry hashtag hashtags hist hm hmm hmph
    holodeck holodecks hon hons hoodie hoodies hyp hyperdrive hyperdrives I internet internets intro intros jus kaiju
    kryptonite lat lats lav lavs li ling lings litho livestream livestreams login logins logout logouts mag mags
    matcha maths max med meds mem meme memes merch mi mix mixt mm mmm mo mol morph morphs mos mus mwah nanite nanites
    nom noms nos nth nutjob nutjobs o oe ok onesie onesies oohs op ops os oughta para paras passcode passcodes pend
    perp perps pfft phaser phasers phon phot photog photoshop photoshopped photoshops pissy plat plats playdate
    playdates plushie plushies podcasts prelim prelims prog progs pseud psi psis psst pst pwn pwns rad rads ramen
    rearview rec recs reg regs rem rems res ret rets scot sculp sec secs selfie selfies sen sh shh shithole shitholes
    smartwatch smartwatches snuck soju soph stat stats sudoku sudokus supervillain supervillains tech techs therm
    tinct trans trop tsk tsks uber unfollow unfollowed unfollows username usernames vape vaped vapes vaping vert verts
    vis vlog vlogger vloggers vlogs vocab whoo wifi woah woohoo xi zen zzz`,
  remove: `
    aeq alumnuses anu ayu bacilluses cly ela esc flavourous fys gre hed humoural hurrahes igg meagres mna mya myc più
    sle stimuluses stymyed tassells toged toging tyreo tyreos uta xed ys`,
  rare: `
    aa ab abed abortion(|s) ae amir appal ares argh ashcan aurora ave bailey balboa barbie barker barney barrow bates
    batman beau beck belle bender berg biff billy bo bobby bondage bong booby boop booty bowman brad broads bullock
    buster butch buts carmine carnal carter carver castor charlie chi chino chow clement cocaine cocking coco colleen
    collier condom(|s) coney cooky cooper cor cos cox cretin* crippl* cripple(|s) croft crotch cutler dahlia dal dale
    danish dawg dell derrick destine dev dialings diallings dicky dirk dol dom dong dory drake draper duff
    dumb(|er|est) dutch ecstasy ed eddy el emery erect(ion|ions) erection(|s) erm eskimo(|s) eunuch(|s) fanny fatso
    fetish* fez finch freeman fritz fuhrer gabby gaga gaol gen genocid* gestapo gips(y|ies) goodby graham griffin
    grimes gringo groin gurney gyps(y|ies) hag(|s) hale hamburg hank harem harry hart hector heroin herpes hes
    hick(|s) hicks hillbilly hmph hoe(|s) hogan holocaust homer hon hottie hump(|s|ed|ing) idiot(|s|ic) ifs ikon
    imbecil* impend innit instal jasper jean jenny jimmy joey john johnny josh junkie(|s) kaiser kappa kelvin khan
    kinky kirk knob kook krypton laird lama lee li lightninged ling lire livest loco loon(y|ies) lowlife lulu
    lunatic(|s) lupin lust* lynch lynch* mack madden mads mammy manila mar marge maria marijuana martin mater matt med
    mercer meth mi mick mickey milady mistress* mm mmm mo molly morocco moron(|s|ic) mu mwah myrtle naked nazi(|s)
    negroid nelson nett newton nipple(|s) nite(|s) noel non nova nude(|s) nudity numbest nutcase(|s) o op opium ops
    orientals oughta oxford paddy panama panties parsons pas pascal pasha patsy pended pends pervert* peter peters
    pfft phoebe pippin playboy pong poof proctor psycho(|s) pubic queer(|s) quint raja rand randy rani rec redneck(|s)
    reeves reg rhea rick roger rogers romeo roper rowan rue sadistic sadist(|s) saki sally sanders sawyer scum seduc*
    sen serge sex sexes sexier sexiest sexist sexual* sexy sh shag(|s|ged|ging) shay sheila shiv sienna sierra sims
    sissy slag slut smokey sod soju soph sperm stein stiles stoned stripper(|s) stripteas* sucker(|s) suicid(e|es|al)
    sully syphilis tanner taro terry thong(|s) thous timothy tong tony topless tramp(|s) trey troy tsk tucker uber
    virgin(|s|ity) viva wacko(|s) wally wan weir weirdo(|s) welsh wench(|es) whats whee wheeler whoo willy wive wright
    xi yang yen yous yuan`,
  block: `
    abo(|s) anal anilingus* anus(|es) *arsehole* arse(|s|d) arsing ass(|es|hat*|wipe*) *asshole* autoerot* ballock*
    bastard(|s|ly) bazoom(|s) beaner(|s) bestiality bimbo(|s|es) bint(|s) *bitch* blowjob(|s) bohunk(|s) bollo(ck*|x*)
    boner(|s) bonk(ed|ing) boob(|s|ies) boong(|s) bo(s|)che(|s) brothel(|s) bugger* bulldyke(|s) buttfuck*
    butthole(|s) chinam(an|en) chink(|s) chink(y|ie|ies) clit(|s|or*) (cock|prick)teas* cock(|s) *cocksuck*
    coit(us|uses|al|ion|ions) coloreds coloureds coolie(|s) cooly coon(|s|ass|asses) coprophil*
    copulat(e|es|ed|ing|ion|ions) crap(|s|ped|per|pers|ping|py|pier|piest|ola) cum(|s|ming) cunniling* cunt* cybersex*
    dago(|s|es) dammit damn(|s|ed|it) dark(y|ey|eys|ie|ies) deflower* dick(ed|ing) dick(|s|head*|wad*) dildo*
    dominatri* douchebag(|s) douche(|s) (dumb|jack|bad|smart|kick|hard)ass(|es) dyke(|s|y)
    ejaculat(e|es|ed|ing|ion|ions) erogenous erotic* fagot(|s) fag(|s|got*|gy|gier|giest) fart(|s|ed|ing) feck(|ing)
    fellat* foreplay foreskin(|s) fornicat* fricking frigg(ing|ed|er|ers) fubar *fuck* fugly gangbang* gangrap*
    genital(s|ia) gimp(|s|y) ginzo(|s|es) g(i|y)pp(o|os|oes) god(dam|damn)* golliwog* gollywog* gook(|s)
    goy(|s|im|ish) greaseball(|s) grop(er|ers) gyp(|s|ped|ping) halfbreed(|s) halfcaste(|s) handjob(|s) harlot(|s|ry)
    hebe(|s) hentai homoerot* homo(|s) honk(y|ey|eys|ie|ies) hooker(|s) horn(y|ier|iest|iness) ho(|s) hump(ing)
    huss(y|ies) incest* injun(|s) jailbait jap(|s) jerkoff(|s) jew(|s|ed|ing) jigaboo(|s) jis(m|ms) jizz*
    kaf(f|)ir(|s) kike(|s) kraut(|s) ladyboy(|s) lech(er|ers|ery) lesbo(|s) lez(|zes|zy|zie|zies) lubra(|s) masturbat*
    midget(|s) milf(|s) minge(|s) mofo(|s) molest* molest(er|ers) mongolism mongoloid(|s) mong(|s)
    mulatt(o|os|oes|a|as|ress|resses) munt(|s|u|us) necrophil* negr(o|oes|os|ess|esses|oid|oids)
    nigg(a|as|az|ah|ahs|er*) nig(nog|nogs) nook(ie|ies|y) nutsack(|s) nymphet* nympho(|s|man*) octoroon(|s) ofay(|s)
    onanis* orgasm* org(y|ies) paederast* p(a|)ed(o|os|ophil*|erast*) paki(|s) papist(|s) pecker(|s|wood|woods)
    pederast* penile penis(|es) perv(|s|y|e|es|ed|ing) pic(k|c|)aninn(y|ies) pikey(|s) pimping pimp(|s|ed|ing)
    piss(|es|ed|er|ers|ing|y|ant|ants|head|heads) polack(|s) poof(ter|ters|tah|tahs) poon(|s|tang|tangs)
    poov(e|es|y|ery) porn* *porno* prick(|s) prostitut(e|es|ed|ing|ion) pube(|s) puss(y|ies) putz(|es) quadroon(|s)
    quim(|s) raghead(|s) rap(e|es|ed|er|ers|ing|ist|ists) redskin(|s) retardate(|s) retarded retard(|s) sambo(|s)
    schlong(|s) schmuck(|s) s(c|)hvar(t|)ze(|s) screwable scrot(um|ums|a|al) scumbag(|s) semen(|s) sexploit*
    sexpot(|s) sext(ed|ing) sextort* shag(ged|ging|ger|gers) shat sheen(ey|eys|ie|ies) shegetz shemale(|s)
    shiks(a|as|e|es) *shit* shkotzim shtup* shylock* skank(|s|y|ier|iest) slut* smut(ty|tier|tiest) sodding
    sodom(y|ies|is*|iz*|it*) spastic(|s) spazzy spaz(|z|zes|zed|zing) spic(|s|k|ks) spik(|s) squarehead(|s)
    squaw(|s|man|men) testic(le|les) thicklips threesome(|s) tit(|s|ty|ties|tie) tosser(|s) towelhead(|s)
    trann(y|ie|ies) tribad* turd(|s) twat(|s) vagina(|s|e|l|lly) vibrator(|s) voyeur* vulva(|s|e|l) *wank* wetback(|s)
    whit(ey|eys|ies) *whore* whor(ing|ish*) wog(|s|gish) wop(|s) yid(|s) zoophili(a|as)`,
  allow: `
    mishit* shitake(|s) shitt(ah|im)(|s) *swank* twank* wankle`,
};
