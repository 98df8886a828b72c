import { emoji, FOREIGN, GPL, hunspell, libreOfficeNotice, UNICODE_LICENCE, wordfreq } from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  ...FOREIGN,
  sources: [{ file: hunspell("pl", "pl_PL") }],
  frequencies: wordfreq("large_pl"),
  emoji: [emoji("pl")],
  manySurnames: true,
  manyForms: true,
  maxLetters: 10,
  vowels: "aąeęioóuy",
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("pl", "pl_PL/*"), UNICODE_LICENCE, GPL],
  add: `
    a ci hm hmm i mi o oh u w z`,
  remove: `
    aaa abc abp ang com doc eee etc fot godz hab inż itd itp odc ooo org poz tyg tys woj wyd wys`,
  everyday: `
    ale ani ba baba banda brat ci echo ej jury kim ku las lasu lata list maja marne menu mi most nad nadal nam nas obu
    oj ono osi ot ów pan pana par para pas piec pit pod pola pole sala sam sama stop stu swoja tom ton was`,
  rare: `
    aborcj* adam* alt ameryce ameryk(a|i|ę|ą) amerykan(ie|ów) andrzej* ang anna ano baby band bękart berlin(|ie|a) bin
    bla blade bob bogdan bull castle che china chinach chiny cho cholera cholern* com con cygan* dana dani daniel*
    dano dany daria del dol donald dragon drań dud(a|y|zie) dureń ech eh er erekcja europ(a|y|ie|ę|ą) ew(a|y) fair
    filip for foto frajer franc(ja|ji) frank gale gdańs(k|ka|ku) git gnojek godz gracie głupek hab hal heh hejt hello
    heroina hip hm hmm homo idiot* indie iron jacek jack jacka jamie jan(|a) jet jin jork(|u) józef* kaleka kanada
    kare karo kochanka kokaina kol kong kowalski krak(ów|owi) kretyn* kuba kurna lady lane legend les lex lig lin lisa
    lol lola lublin(|ie|a) lux mac mać mai marek mari(a|i) marian marihuana mark marko mars may maya mazur mem michał*
    mm monet much narkoty* nazi(sta|stowski|zm) news nobla non not oh opole ot palant pap pie piotr* pis polacy
    polak(|a|ów|ami|om|iem) por poznań prezerwatywa pro pst que real ryj rzeszy samobój* seks* sic ski śląs(k|ka|ku)
    suka szczecin(|ie|a) szmata szydło tania tech temp tony tory tusk* tyłek up upa update ups vel via wanna
    warszaw(a|ie|y|ę|ą) waszyngton* wałęsa will win wojtek yang zboczeniec zda`,
  block: `
    analn* burdel* *chuj* ciot(a|y|ą|ę|om|ami|ach|o) cip(a|ka|sko|eczka|cia) cwel* cyc(|ek|ki|uszek|aty) czarnuch*
    debil* dildo dup(a|ek|cia|sko|eczka|czyć|iasty|ka|ny|ie|ę|y|ą) dupk* dziwek dziwk* ejakul* eroty* fiut* gówien*
    gówn* gwałc(ić|iciel*|enie|ony) gwałt huj* *jeb *jeb(a|ą|c|ę|i|n|l|k|u|y)* kazirod* *kurew* *kurw* kutas* lesba
    masturb* molestow* murzyn(|ka|ek|ki|ów|i) (|na|ob|po|ze|wy|za|prze|o|u)sra(ć|ny|nie) nimfoman* odbyt onani*
    orgazm* orgia pedał pedałk* pedofil* pedzio penis* *pieprz(yć|ony|yłem) *pierdal* *pierdol* *pierdziel* *pizd*
    *piźdz* porno* prostytu* ruchać ruchanie sperma sracz* sukinsyn* szczać szwab wagin* (wy|po|prze)ruchać
    (|za)zgwałc* zoofil* żyd(ek|ki|ków|zisko|ostwo) łechtacz*`,
  allow: `
    *cechuj* *chuchuj* *dmuchuj* *eschuj* gwałtem gwałtown* *ichuj* *kochuj* kurwatur* kurwimetr* *machuj*
    *ochuj(e|ą|my|cie)* odbyt(y|a|e|ą|ego|ej|ych|ym|ymi|emu) *pachuj* pedale pedały *rachuj* *strachuj* *szachuj*
    *słuchuj* *trachuj* *wąchuj* *ychuj*`,
};
