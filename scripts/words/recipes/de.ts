import {
  emoji,
  FOREIGN,
  GPL,
  hunspell,
  libreOfficeNotice,
  SUBTITLE_NAMES,
  subtitles,
  tanglet,
  UNICODE_LICENCE,
  wordfreq,
} from "../addresses.ts";
import type { Recipe } from "../recipe.ts";

/** The names that the list of nouns has after all. */
const NAMES = `
  Ada Aiden Alabama Alba Alf Amerika Amor Angelika Anke Annika Apollo Ascona Assam Athlon Azoren Babel Bahamas Bambi
  Barnes Beatles Beck Bernhard Bibi Birgit Bode Borgia Bremen Brigitte Burke Cadillac Caesar Camelot Carver Chan Cmos
  Cobol Colani Cox Cäsar Dakota Datex Daun Deutschland Devon Dion Don Dublin Einstein Elbe Elisabeth Emser Eren Esch
  Faber Facebook Fata Fiona Ford Franco Freud Föhr Guinea Hage Haller Hamm Han Hans Hauser Hofer Holmes Huber Java
  Jen Jens Jin Jonathan Juan Julius Justine Kalle Karen Katharina Kathi Ken Kiki Kioto Klaus Klose Kongo Konrad
  Kreml Kris Krupp Krüger Lahn Laura Leander Leslie Lew Linux Lisp Lothar Lotte Louis Lykien Maja Manhattan Mayen
  Meier Melanie Memel Minnesota Moira Molly Moritz Mosel Moses Möller Nauen Nelson Nick Nigel Oklahoma Oliver Orleans
  Oscar Pablo Pan Peine Pikachu Pilar Quentin Rambo Ramona Rene Reuter Riad Rick Rieger Robert Robinson Rom Sachs
  Salem Sami Sander Sanders Shanghai Sharon Sodom Stuart Suhl Sylvester Tegel Tennessee Texel Thorn Trevor Tschad
  Uganda Unix Valentine Vera Verena Vermont Virginia Warner Woods Word Wotan Wright Wörth`;

export const recipe: Recipe = {
  ...FOREIGN,
  names: SUBTITLE_NAMES,
  sources: [{ file: hunspell("de-de-frami", "de_DE_frami") }, { file: tanglet("de"), nouns: true }],
  frequencies: subtitles("de"),
  usage: wordfreq("large_de"),
  sifted: true,
  emoji: [emoji("de")],
  capitalisedNouns: true,
  maxLetters: 13,
  compounds: "npm:all-the-german-words@1.1.0/woerter.json",
  plurals: { e: "en", in: "innen", "([^e])": "$1s|$1e" },
  licence: "GPL-3.0",
  notices: [libreOfficeNotice("de-de-frami", "de/de_*_frami*"), UNICODE_LICENCE, GPL],
  add: `
    Aa Ahornblatt Ar As Au Babyflasche Bacon Bagel Bagels bäh beamen Bergsteiger Blaubeeren Blindenhund Blumenstrauß
    boah Boxhandschuh brr bumm Burger Büroklammer Burrito Bussi chillen Computermaus Conga Congas Cupcake Cupcakes
    Daddy Dart Date Dates deins Deko Dienstmarke Dino Dinos Dodo Dodos Eden Ei Einmachglas Emoji Emojis erstmal
    Essstäbchen ey fair faire fairen Filmkamera find Fliegenpilz Fotoapparat Freizeichen Freundchen Füllhalter
    Fußgängerin gepostet Glückskeks Glücksklee Goldmedaille golfen hä hach hätt Hausaufgabe Heftpflaster Heli Heulsuse
    heut hey Highschool hm hmm Hochspannung Honigmelone Hundegebell Hundehütte jaja Jak juhu Katzenfutter Kescher
    keschern Kindergärtnerin Kirschblüte Küchenrolle Kugelfisch Lego Legos Lolli Lollis Luftballon Luftballons
    Marshmallows Milchstraße Mobiltelefon Mucks My naja Namensschild Nationalpark ne nen Nerd Nerds Ninja Ninjas nix
    Nu Ny och Oger Oh oha oje ok Öl Omi Omis Orca Orcas Ork Orks Papierkorb paps Pferderennen Piepton Pipi Pita Pitas
    Po Polizeisirene Polizeisirenen Polizeiwagen Pömpel pscht psst pst Puzzleteil quak Radfahrerin rankommen
    rausbringen rausfinden rausgefunden rausgeholt rausgekommen raushalten rausnehmen rauswerfen rausziehen Re
    Rettungsring Röntgenbild rüberkommen Rückendeckung rumsitzen runtergefallen runterholen Sandkasten Sandwiches sch
    Scheuche Schmarrn Schnellboot Schulranzen Schultasche Schurkin Schutzbrille Schwebebahn shoppen Signalton Sneaker
    Softball Sonnenblume Sonnenblumen sorry sowas Spielautomat Spinnennetz Sportschuh Spurensicherung Staubwolke
    Stecknadel Stinker Superkraft Superkräfte Tablet Taco Tacos Tannenbaum Täubchen Telefonhörer Tennisball
    Thermometer Timer Tischtennis Törtchen Tretroller Truck Trucks tschüs Türklingel Tussi überm übern uncool ups Ur
    verpiss verpissen verpisst Videokamera Vogelscheuche Vogelscheuchen Wachfrau wär wärest Wasserbüffel Wassermann
    Wassermelone wau Weibchen wiederhaben Wiederschauen Wirbelsturm Wohnhäuser Wollknäuel wow Wrap Wraps wuff
    Wunderkerze würd xi Ziegelstein Zirkuszelt Zusammenstoß`,
  remove: `
    ${NAMES.replace(/\S+/g, "$& $&s")}
    Abc Access Act al Aug Bde Binary blã Ch Choice Civil cum de Device dpa dpi eo et for hoc League Mär Mir of Prä quo
    Sek spe sri taz Tel tim van vis`,
  rare: `
    Aa Abtreibung* adele Agency Ahn Air Ais Albert albert Ale Amber Amigo Amis Apple Are As Au Aurora Ave Avenue baba
    Bader Bai Balboa Base Bastard(|e) Beach beat beate Beau behindert* Behinderte(|r|n) bette Bey Bien Bigfoot bike
    Bill bing bla blade blake Bob Bond bong Bora bowl Boy Boys Break Bremer Brent Briggs brock Bull Bullshit Bunny
    Busen butch bye Call Cap Cape Captain Captains Channel cheers chi Chico Chief Cloud Collier Colonel Colt Commander
    Control Cop Cops Corporal Costa Cotton Country County Court Crack crazy Creek cross Crow Crystal Cut cutter Dad
    Daddys Dads Daily Dan Daphne Dark Darling darren Data Dax Department Depp* Derrick Dixie Dolly Don Doña Dong Donna
    down Downtown Dragon Dreier Drive Droiden Duke Eagle Earl Ecstasy Eden Elle Empire end Englands Erektion Erika
    Eskimo* Ethan ever Ferrari Fez First fitz Flint Flip Flora Food Force Fort Fox franco Frank frank Frankreichs
    Freier Führer Game Garden Gate Gates geil* Gene Gestapo Ginger Girl Girls Gloria Go Gone Grand Grande Grant Gray
    Green Grimm Gringo Gun Hagen hahaha Hasch He hei Heller Heroin Herpes Hi hicks high His holden Holm Holocaust
    Homie Homo Honey Horst Höschen Hot House Hulk Hunt Hunter ick Idiot* Indianer* Isch japst Jasmine Jean Jersey
    Jesses Jett Jochen Joint Joints Jude Juice Junkie* Karsten Kat Kate Keep Khan Kid King Kings Kip Klingonen Köhler
    Kokain Koks Koller Kondom(|e) Kotzen Kramer Krüppel kurt Laban lad Lady Lake Lee Lees Lex light like linden
    lindner Lire Lodge Lord Lori lost Lover Luder Luna Lux lynch Madam Mailand Main mall Mamma march Marge Mari
    Marihuana Marina marine(|s) Marks Marquis Master Masters Maya Media meier Memorial merci Merle Merlin Metal Michel
    Milan min miss Mist(kerl|kerle) Mistress Miststück Moore Möpse More Morgana Mouse Moves Mum Münster Must My Mylady
    Mylord nackt* Nazi* Nell Net Newton Nicki Nippel Nobody Noir Non Nova Nu Ny Off Opium Paddy Padre Page Palm
    Pariser parker Pas Pascal Penner Penny pervers* Peters pfiat Phoenix pierce Pike pike Ping pinkeln Playboy Point
    Pope Pops Porsche Port Porter Prime Psycho Puff Pussy Queen Queens raven Re red reese Ren Reverend Rex Riggs Ringo
    Ritz rocket rod roger rolling Roma Rüdiger Run Salam Salvatore sam Sarge Scheide Scheißkerl Schulze Schwachkopf
    Schwanz Schwänze Security Selbstmord* Serge Sex sexuell* sexy shanghai Sherry Shit Shorty Sierra Signora Signore
    Signorina Sir Sire Skip small Society Sol Space Spanner Special Speed Spider Spike spring Springs Square Ständer
    Stasi Stevens Strange Strike Stripper* Suizid Summer Summers Superman Tai Take Taliban Tao tape Tara Tesla Tex
    There till time Toto tripp Trottel* Tuck tucker Tunte Turner turtle Tussi Unzucht Van verdammt* verflucht* vice
    Völkermord Vollidiot* Wade Wagner Walker walt Want warp wat Watts Weib(|er) weller Won Wood Yakuza Yang Yankees
    Yard Yen Yin Yuan zach Zero Zicke zurückgeblieben*`,
  block: `
    anal analsex* anal(spiel|dildo|lust|plug)* analverkehr* angepisst* anus *arsch* *ärsch* bastard(|e|en|s) bekackt*
    bepiss* bimbo(|s) blowjob* bordell* bums(e|en|t|te|ten|st|end*) bumsen coitus cunnilingus dildo* dirne(|n)
    drecksack* drecksäck* drecksau* drecksäue* dreckschwein* dreckskerl* drecksloch* dreckstück* ejakul* erotik*
    erotisch* fellatio fick* ficken *ficker* flittchen* fotze* *fotzen* *fuck* furz* fürze(|n) gebumst* gefick*
    gefurzt* gekackt* genitalien gepisst* gevögelt* gewichst* gottverdammt* gruppensex* hoden hodensack*
    hur(e|en|en*|er*|t|te|ten|st) *hurensohn* *hurensöhn* inzest* itaker* japs(|e|en) judensau* kack* kacken
    kaffer(|n) kanacke* kanake* kinderschänd* klitoris* koitus* krüppel(|n|s) kümmeltürke* masturb* missbrauchsopfer
    missgeburt* miststück* mohr(|en|in) mongo(|s|loid*) möse(|n) mulatt* muschi(|s) neger* negrid* negro* nigger*
    notzucht* notzücht* *nutte nutte* *nutten nuttig* nymphoman* onani* oralsex* orgasm* orgie(|n) päderast* pädophil*
    penis* pimmel* pimper* piss* pissen polack* poppen popp(en|t|te) *porno* prostitu* rassenschande schänder*
    *scheiß* *schiss* *schlampe *schlampen schlampe(|n) schlappschw* schlitzaug* schwachsinnige(|r|n) schwanzlutsch*
    schwuchtel* *sex sex* sexfilm* sodom(ie|it*) spack(o|os|en) spaghettifresser* spast(i|is|en) sperma(|s)
    *straßenhure* stricher* titte(|n) tunt(e|en|ig*) untermensch* vagin(a|as|en|al*) verfick* *vergewaltig*
    vergewaltig* verkack* verpiss* vögelei* vögel(n|t|te|ten|st) vulv(a|en) wichs* wichsen *wichser* zigeuner*
    zuhälter*`,
  allow: `
    *arsch(a|ä|e(i|m|r)|i|m|n|o|ö|u|ü)* *ärsch(i|u)* *ärschl* *arschl(a|e|i|u|ü)* *arschr* *arschw(a|ä|e)(n|r)*
    *barsch* *harsch* *marsch* *märsch* muckefuck* negroamaro pimpern(ell|uss|üss)* pissoir* Sex sexag* sexis* sext*
    sexu* sexy shakespearsch* unisex Vögeln *warsch*`,
};
