import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: [
    { file: "scripts/words/scowl/20.txt", everyday: "all" },
    { file: "scripts/words/scowl/35.txt" },
    { file: "scripts/words/scowl/60.txt", everyday: "long" },
    { file: "scripts/words/scowl/80.txt", everyday: "none" },
  ],
  frequencies: "node_modules/@zxcvbn-ts/language-en/src/commonWords.json",
  licences: ["scripts/words/scowl/COPYRIGHT"],
  add: `
    a aa ab abs admin admins ae alrighty alt alts app apps argh ave aves aw aww bestest bestie besties bio bios bo
    boba boop boops bot bots bro bros brr brrr cert chatbot chatbots col cols comm comms comp comps consol cor cos
    cosplay covid crwth crwths cum cums cwm cwms cyber dag dags dal dals damnit dawg dawgs dev devs dol dom donut
    donuts dopant dopants douchebag douchebags dumbass dumbasses ebook ebooks ed edamame eds eff el els emoji emojis
    erm evac ew fem financials fricking gen goddamnit grr guar hangry hashtag hashtags hist hm hmm hmph holodeck
    holodecks hon hons hoodie hoodies hyp hyperdrive hyperdrives I internet internets intro intros jus kaiju
    kryptonite lat lats lav lavs li ling lings litho livestream livestreams login logins logout logouts mag mags
    matcha maths max med meds mem meme memes merch mi mix mixt mm mmm mo mol morph morphs mos mus mwah nanite nanites
    nom noms nos nth nutjob nutjobs o oe ok onesie onesies oohs op ops os oughta para paras passcode passcodes pend
    perp perps pfft phaser phasers phon phot photog photoshop photoshopped photoshops pissy plat plats playdate
    playdates podcasts prelim prelims prog progs pseud psi psis psst pst pwn pwns rad rads ramen rearview rec recs reg
    regs rem rems res ret rets scot sculp sec secs selfie selfies sen sh shh shithole shitholes smartwatch
    smartwatches snuck soju soph stat stats sudoku sudokus supervillain supervillains tech techs therm tinct trans
    trop tsk tsks uber unfollow unfollowed unfollows username usernames vape vaped vapes vaping vert verts vis vlog
    vlogger vloggers vlogs vocab whoo wifi woah woohoo xi zen zzz`,
  remove: `
    aeq alumnuses anu ayu bacilluses cly ela esc flavourous fys gre hed humoural hurrahes igg meagres mna mya myc più
    sle stimuluses stymyed tassells toged toging tyreo tyreos uta xed ys`,
  rare: `
    aa ab abed ae ares aurora ave bailey barbie barker barney barrow bates batman beau beck belle bender billy bo
    bobby bong bowman brad broads bullock buster butch buts carmine carter carver charlie chi cocaine cocking coco
    colleen collier condom(|s) cooper cor cos cox cripple(|s) cutler dal dale dawg dell derrick dev dialings diallings
    dicky dirk dol dom dong drake draper dutch ed eddy el erect(ion|ions) fanny fez freeman fritz fuhrer gabby gen
    gestapo graham grimes gringo gyps(y|ies) hale hank harry hart hector heroin herpes hes hicks hillbilly homer hon
    hottie idiot(|s|ic) ifs jasper jean jenny jimmy joey john johnny josh kappa khan kirk kook lama lee li lightninged
    ling lire lulu lynch mack mads mar marge maria martin matt med mercer meth mi mick mickey midget(|s) milady mm mmm
    mo molly moron(|s|ic) mu nazi(|s) nelson nett newton nite(|s) noel non nova o op ops oughta oxford paddy panama
    parsons pas pascal patsy pended pends peter peters phoebe queer(|s) rand randy rec reeves reg retarded rick roger
    rogers romeo rowan rue sadistic sally sanders sawyer schmuck(|s) scumbag(|s) sen serge sex sexes sexier sexiest
    sexist sexual* sexy shag(|s|ged|ging) shay sheila sierra sims slag smokey sod soju sperm stein stiles stripper(|s)
    suicid(e|es|al) sully syphilis tanner taro terry thous timothy tong tony trey troy tucker uber virgin(|s|ity) viva
    wally wan wench(|es) whats wheeler whoo willy wright xi yang yen yous yuan`,
  block: `
    abo(|s) anal anilingus* anus(|es) *arsehole* arse(|s|d) arsing ass(|es|hat*|wipe*) *asshole* autoerot* ballock*
    bastard(|s|ly) bazoom(|s) beaner(|s) bestiality bimbo(|s|es) bint(|s) *bitch* blowjob(|s) bohunk(|s) bollo(ck*|x*)
    boner(|s) boob(|s|ies) boong(|s) bo(s|)che(|s) brothel(|s) bugger* bulldyke(|s) chink(|s) chink(y|ie|ies)
    clit(|s|or*) (cock|prick)teas* cock(|s) *cocksuck* coit(us|uses|al|ion|ions) coolie(|s) cooly coon(|s|ass|asses)
    coprophil* copulat(e|es|ed|ing|ion|ions) crap(|s|ped|per|pers|ping|py|pier|piest|ola) cum(|s|ming) cunniling*
    cunt* cybersex* dago(|s|es) dammit damn(|s|ed|it) dark(y|ey|eys|ie|ies) dick(ed|ing) dick(|s|head*|wad*) dildo*
    dominatri* douchebag(|s) (dumb|jack|bad|smart|kick|hard)ass(|es) dyke(|s|y) ejaculat(e|es|ed|ing|ion|ions) erotic*
    fagot(|s) fag(|s|got*|gy|gier|giest) fart(|s|ed|ing) feck(|ing) fellat* foreplay foreskin(|s) fornicat* fricking
    frigg(ing|ed|er|ers) fubar *fuck* fugly gangbang* genital(s|ia) ginzo(|s|es) g(i|y)pp(o|os|oes) god(dam|damn)*
    golliwog* gollywog* gook(|s) goy(|s|im|ish) greaseball(|s) gyp(|s|ped|ping) halfbreed(|s) handjob(|s)
    harlot(|s|ry) hebe(|s) hentai homoerot* homo(|s) honk(y|ey|eys|ie|ies) hooker(|s) horn(y|ier|iest|iness) ho(|s)
    huss(y|ies) incest* injun(|s) jailbait jap(|s) jew(|s|ed|ing) jigaboo(|s) jis(m|ms) jizz* kaf(f|)ir(|s) kike(|s)
    kraut(|s) ladyboy(|s) lesbo(|s) lez(|zes|zy|zie|zies) lubra(|s) masturbat* milf(|s) minge(|s) mofo(|s)
    molest(er|ers) mongoloid(|s) mong(|s) mulatt(o|os|oes|a|as|ress|resses) munt(|s|u|us) necrophil*
    negr(o|oes|os|ess|esses|oid|oids) nigg(a|as|az|ah|ahs|er*) nig(nog|nogs) nook(ie|ies|y) nympho(|s|man*)
    octoroon(|s) ofay(|s) onanis* orgasm* org(y|ies) p(a|)ed(o|os|ophil*|erast*) paki(|s) papist(|s)
    pecker(|s|wood|woods) penile penis(|es) perv(|s|y|e|es|ed|ing) pic(k|c|)aninn(y|ies) pikey(|s) pimp(|s|ed|ing)
    piss(|es|ed|er|ers|ing|y|ant|ants|head|heads) polack(|s) poof(ter|ters|tah|tahs) poon(|s|tang|tangs)
    poov(e|es|y|ery) porn* prick(|s) prostitut(e|es|ed|ing|ion) pube(|s) puss(y|ies) putz(|es) quadroon(|s) quim(|s)
    raghead(|s) rap(e|es|ed|er|ers|ing|ist|ists) redskin(|s) retard(|s) sambo(|s) schlong(|s) s(c|)hvar(t|)ze(|s)
    scrot(um|ums|a|al) semen(|s) sexpot(|s) sext(ed|ing) shat sheen(ey|eys|ie|ies) shegetz shemale(|s)
    shiks(a|as|e|es) *shit* shkotzim shtup* shylock* skank(|s|y|ier|iest) slut* smut(ty|tier|tiest) sodding
    sodom(y|ies|is*|iz*|it*) spastic(|s) spaz(|z|zes|zed|zing) spic(|s|k|ks) spik(|s) squarehead(|s) squaw(|s|man|men)
    testic(le|les) thicklips tit(|s|ty|ties|tie) tosser(|s) towelhead(|s) trann(y|ie|ies) tribad* turd(|s) twat(|s)
    vagina(|s|e|l|lly) vibrator(|s) vulva(|s|e|l) *wank* wetback(|s) whit(ey|eys|ies) *whore* whor(ing|ish*)
    wog(|s|gish) wop(|s) yid(|s) zoophili(a|as)`,
  allow: `
    mishit* shitake(|s) shitt(ah|im)(|s) *swank* twank* wankle`,
};
