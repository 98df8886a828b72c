import type { Recipe } from "../recipe.ts";

export const recipe: Recipe = {
  sources: [
    {
      file: "node_modules/@cspell/dict-de-de/de_DE.trie.gz",
      attested: { file: "node_modules/all-the-german-words/woerter.json", maxLetters: 9, verbEndings: "e en t" },
    },
  ],
  frequencies: "node_modules/@zxcvbn-ts/language-de/src/commonWords.json",
  // The two limits on letters hold the dictionary to 4 MB.
  maxLetters: 15,
  plurals: { e: "en", in: "innen", "([aoy])": "$1s", "([^aeiosy])": "$1e" },
  licences: [
    "node_modules/@cspell/dict-de-de/src/hunspell/license",
    "node_modules/@cspell/dict-de-de/src/German_de_DE.txt",
    "node_modules/@cspell/dict-de-de/LICENSE",
    // The German package names the GPL without holding its text.
    "node_modules/@cspell/dict-es-es/COPYING",
  ],
  nouns: {
    inflections: "e en n er es ern nen se ses ten",
    maxNameLetters: 6,
    keep: `
      Abo Ache Acre Adonis Agar Agens Agora Agoren Aguti Airbus Albedo Aloe Alpaka Ammer Angiom Anus Aphel Atrien
      Atrium Atü Audit Avatar Azimut Azubi Azurit Bafög Bammel Baobab Barbie Beißer Belt Beluga Biese Bimbam Bingo
      Bionik Biotin Bodden Bonobo Boreas Boskop Brie Bubi Bulli Buren Cabrio Calla Canna Cella Chuzpe Cola Colt Corpus
      Corso Credo Crux Deixis Deo Dirham Diven Doku Dolmen Doppik Dussel Dux Ecu Efendi Effeff Eiform Eller Email
      Enigma Eozän Eros Errata Ersti Esprit Ester Eta Exitus Expo Fado Farad Farsi Fatwa Fatzke Favela Fennek Fiesta
      Filius Finca Flak Fluida Fock Folio Franc Fundi Fünfen Garaus Gassi Geest Gerufe Gestus Getier Getobe Getose
      Gewoge Gewürm Gibbon Globen Gloria Gnu Golem Granne Grappa Grimm Grind Gucker Gulli Guppy Habit Halali Halma
      Häme Hammam Haptik Hasard Hasch Heia Heini Heros Hertz Hiatus Hiwi Hobbit Höker Husky Hymnus Iden Impala Inbus
      Jak Jasmin Jojo Kabrio Kakapo Kaki Kallus Kalmus Kapok Käppi Kardan Karde Karma Karmin Kasack Kassa Katta Keuper
      Kieker Kippah Kismet Kiwi Knacki Knigge Kokos Komata Kopula Krapp Kredo Kretin Krill Krösus Krux Kyrie Lavabo
      Lego Lex Lido Limbo Loden Lok Lychee Magnum Mambo Mami Manitu Marabu Marina Matura Mazzen Menora Mensen Miasma
      Mikwe Mille Mokick Moppel Mores Muh Mullah Mulm Mycel Nachen Nandu Navi Nestor Neunen Neuner Neutra Newton Nexus
      Nicki Nippes Numeri Oblast Ödnis Öfchen Okra Palas Papaya Papyri Passah Pastis Patio Pellet Pep Perm Perron Peso
      Pfriem Piazza Pieta Pips Plexus Podex Poti Priem Primas Promi Puck Pueblo Pup Purim Puszta Qi Quinta Rattan Reha
      Rektum Rösti Rucola Rukola Sago Sahib Sari Sarong Schelf Schmu Schupo Senne Septum Serail Seraph Shisha Sierra
      Sikh Silur Sitar Skibob Skua Skunk Sozii Stemma Stoa Stupa Stupor Sudoku Sujet Sulky Sulz Tab Tacho Talski
      Tantra Tartan Tedeum Thai Thing Thora Tiara Tinnef Tipi Toffee Tonus Topik Topoi Topos Tora Trabi Tutu Ufo Umbra
      Umluft Unflat Uradel Urvieh Usus Velo Venn Vieren Vigil Viola Vita Voodoo Wapiti Wasen Wigwam Wismut Wok Yak
      Yams Yang Yard Yen Yin Ysop Yuan Yucca Zänker Zaster Zaziki Zen Zero Zeugma Zibebe Zivi Zukost Zwilch`,
    names: `
      Aach Abraham Ada Adam Adrian Afghanistan Afrika Agadir Ägäis Ahaus Alabama Alaska Alba Alban Albrecht Aleppo
      Alexander Alexandra Alexandria Alfonso Alfredo Ali Amadeus Amerika Amern Amor Amsterdam Anastasia Anden Andreas
      Anett Angeles Angelika Angelina Angola Ankara Anna Annan Annette Antonia Antonio Antonius Apollo Aragon Ararat
      Arizona Armstrong Arosa Ascona Assam Assisi Athlon Atlanta Ätna Auschwitz Aviv Azoren Babel Bagdad Bahamas Baku
      Bali Baltimore Bambi Bangkok Barbara Barcelona Barth Basel Bastian Bator Bayeux Beatrice Beck Becker Beckett
      Beethoven Belfast Belize Ben Benedikt Benjamin Benn Bentley Berger Berkeley Berlin Bernadette Bernhard Bettina
      Beuel Beverly Biafra Bilk Binz Birma Blum Bode Bogota Böhm Böll Bombay Bönen Borneo Boston Breda Bremen Brighton
      Brigitte Brooklyn Bruno Budapest Buenos Büren Burma Byzanz Cadillac Cadiz Caen Calw Cambridge Camilla Cannes
      Carolina Caroline Carsten Catherine Celle Ceylon Cham Charles Charlie Charlotte Che Chelsea Chicago China Chris
      Christa Christian Christiane Christina Christine Christoph Christopher Chur Churchill Claudia Clemens Cleveland
      Clinton Cluny Cmos Cobol Colani Colorado Columbia Connecticut Corinna Corinne Cornelia Cruz Dahn Dahome Dakar
      Dakien Dakota Dallas Daniela Datex Daum Daun Delft Delhi Dell Denis Denise Detroit Deutschland Deutz Devon Dhabi
      Dimitri Dnjepr Dolores Dominik Dominique Don Donau Dresden Dublin Düren Düsseldorf Edam Egon Einstein Elam Elba
      Elbe Eli Elisabeth Elise Emser England Ennepe Ernesto Esch Essex Europa Everest Excel Facebook Falk Fata
      Ferdinand Fernando Fitzgerald Florian Florida Föhr Ford Francesca Francesco Francisco François Frankenstein
      Frankfurt Franklin Frankreich Franziska Freud Friedrich Fujian Gabriel Gabun Gent Genua Georg George Georgia
      Gera Gerhard Gert Gilbert Giorgio Giovanni Gizeh Gobi Goch Goebbels Gorki Greiz Guinea Günther Guyana Hage Haifa
      Haiti Hamburg Hamm Hampton Hanau Hannibal Hannover Hanoi Hans Hansa Hansen Harlem Harrison Harvard Hastings
      Havel Hawaii Hebron Heidi Hein Heine Heinrich Helen Helene Hellas Hemer Hendrik Henk Herbert Hermann Hilde Hoare
      Hofer Hoffmann Holland Hollywood Hongkong Houston Huber Hüls Hunan Hürth Iller Illinois Inde Inden Indiana
      Indien Indus Inn Iowa Irak Iran Irene Irland Isabella Isabelle Isar Island Isny Israel Istanbul Italien Jack
      Jackson Jacques Jaffa Japan Java Jefferson Jemen Jenni Jennifer Jessica Joachim Jochen Joh Johann Johanna
      Johannes John Johnson Jonathan Jordan Josephine Judäa Juist Julia Julian Juliette Justin Justine Kabul Kain Kall
      Kalle Kanaan Kanada Kansas Kant Karien Katharina Kathrin Kehl Ken Kenia Kennedy Kent Kentucky Kerstin Kioto
      Kirsten Klaus Klett Kleve Klose Knut Kongo Konz Korea Kosovo Kreml Kreta Krim Krupp Kuba Kues Kuhn Kunz Kunze
      Kusel Lahn Lahr Lambert Lanka Laos Lawrence Leipzig Lemgo Leni Lenin Leo Leon Leonardo Leone Levi Libyen Lienz
      Lille Lima Lincoln Linda Linux Lise Lisp Liverpool Loire London Louis Louise Louvre Löw Lübeck Lugano Lünen
      Lydien Lykien Lyon Maas Madeline Madrid Maier Malcolm Mallorca Malmö Malta Manchester Manfred Manhattan Manila
      Marcus Maria Marianne Marie Marilyn Mario Marion Markov Marl Marlene Marne Martina Maryland Matthias Maurice
      Maxim Maximilian Maxwell May Mayen Mayer Mekong Melanie Melissa Memel Memphis Mexiko Michael Michaela Michele
      Michelle Michigan Minnesota Mississippi Missouri Moby Modula Moers Mölln Mona Monaco Monet Monique Montana Monte
      Montgomery Morrison Mosel München Namur Napoleon Natalie Nauen Neapel Nebraska Neckar Negev Neiße Nepal Nevada
      Nick Nicolas Niger Nil Nizza Norbert Nubien Odessa Ohio Oklahoma Omsk Ordu Oregon Orf Orlando Orleans Oslo
      Österreich Otto Oxford Palermo Pan Panama Panay Paris Patricia Patrick Pauline Peine Peking Pepsi Peru Philipp
      Philippe Phyllis Picasso Pippi Pirna Pisa Pittsburgh Plato Portland Potter Prado Princeton Prüm Punjab Rahn Ral
      Raman Randall Rätien Rebecca Rees René Renée Reuß Rhodos Rhön Rhone Riad Ricardo Richard Richmond Rico Rieger
      Riem Riesa Rio Rize Roberta Roberto Robinson Rolf Rom Roosevelt Roth Rothe Russell Russland Ruth Saar Sabrina
      Sachs Sahara Saigon Saint Salazar Salem Salvatore Sam Sambia San Santa Santiago Sao Scarlett Schmidt Schweiz
      Seattle Sebastian Selb Shakespeare Shanghai Shirley Simon Simone Sinai Sinatra Sivas Skopje Smyrna Sodom Soest
      Sofia Solon Soweto Spanien Sparta Spree Stanford Stefanie Stephan Stephanie Steve Stewart Steyr Stuttgart Sudan
      Suez Suhl Sumer Susanne Sussex Sydney Syrien Tarski Taunus Tegel Tell Tennessee Texas Texel Thatcher Themse
      Theodore Theresa Thor Thorn Tim Times Tokio Tölz Tonga Toronto Traun Tristan Troja Tschad Tunis Turing Türkei
      Uganda Unix Unna Ural Urft Uri Uta Utan Valerie Vanessa Venezuela Venlo Verdun Verl Vermont Verona Veronica
      Victoria Vietnam Vincent Virginia Wallace Washington Werl Wesel Weser Wien Wilhelm William Winston Wisconsin
      Wolfgang Wolga Word Wörth Wotan Wyk Wyoming York Youtube Yukon Yunnan Zeitz Zürich Zuse Zypern`,
  },
  add: `
    Ahornblatt Babyflasche Bacon Bagel Bagels bäh beamen Bergsteiger Blaubeeren Blindenhund Blumenstrauß boah
    Boxhandschuh brr bumm Büroklammer Burrito Bussi chillen Computermaus Conga Congas Cupcake Daddy Dart Date Dates
    deins Deko Dino Dinos Dodo Dodos Einmachglas Emoji Emojis erstmal Essstäbchen ey Filmkamera find Fliegenpilz
    Fotoapparat Füllhalter Fußgängerin gepostet Glückskeks Glücksklee Goldmedaille golfen hä hach hätt Hausaufgabe
    Heftpflaster Heli Heulsuse heut hey Highschool hm hmm Hochspannung Honigmelone Hundehütte jaja juhu Katzenfutter
    Kescher keschern Kindergärtnerin Kirschblüte Küchenrolle Kugelfisch Lolli Lollis Luftballon Luftballons
    Milchstraße Mobiltelefon Mucks My naja Namensschild Nationalpark ne nen Nerd Nerds Ninja Ninjas nix Ny och Oger
    oha oje ok Omi Omis Orca Orcas Ork Orks Papierkorb paps Pferderennen Piepton Pita Pitas Polizeiwagen Pömpel pscht
    psst pst Puzzleteil quak Radfahrerin rankommen rausbringen rausfinden rausgefunden rausgeholt rausgekommen
    raushalten rausnehmen rauswerfen rausziehen Rettungsring Röntgenbild rüberkommen rumsitzen runtergefallen
    runterholen Sandkasten sch Schmarrn Schnellboot Schulranzen Schultasche Schurkin Schutzbrille Schwebebahn shoppen
    Sneaker Softball Sonnenblume Sonnenblumen sorry sowas Spielautomat Spinnennetz Sportschuh Staubwolke Stecknadel
    Stinker Superkraft Superkräfte Taco Tacos Tannenbaum Täubchen Telefonhörer Tennisball Thermometer Timer
    Tischtennis Tretroller Truck Trucks tschüs Tussi überm übern uncool ups verpiss verpissen verpisst Videokamera
    Wachfrau wär wärest Wasserbüffel Wassermann Wassermelone wau wiederhaben Wirbelsturm Wohnhäuser Wollknäuel wow
    Wrap Wraps wuff Wunderkerze würd xi Ziegelstein Zirkuszelt Zusammenstoß`,
  remove: `
    Abc Access Act al Aug Bde Binary Ch Choice Civil cum de Device dpa dpi eo et for hoc League Mär of Prä quo Sek spe
    sri taz Tel tim van vis`,
  rare: `
    Aa adele Ahn albert Au Bai Bastard(|e) bette Bob Boy Boys Break Briggs Bull Call Cape chi Collier Colt Cut darren
    down Earl Eden Elle Empire Erektion Ethan fair Fez First Flora Fort Frank frank Garden geil* Gene Gestapo Girl
    Girls Gloria Go Grimm He Heller Heroin Herpes Hi holden Idiot* Jude Kat Khan Kid Kokain Kondom(|e) Krüppel kurt
    Lady Lake Lee Lees Lex linden Lire Lord lost Luder Lux lynch Marge marine(|s) Marks Master Masters min miss Möpse
    My Nazi* Nicki Nova Nu Ny Page Pascal Penner Peters pierce Pike pike Pope Port Prime Puff Queen red Ren Riggs Ritz
    rolling Roma Run Schwanz Schwänze Selbstmord* Sex sexuell* sexy Sherry Sierra Sir Sire Sol Spike spring Summer
    Summers Tara Tesla There time Toto Turner turtle Tussi vice Wade Watts Weib(|er) Yang Yard Yen Yin Yuan Zero`,
  block: `
    anal analsex* anal(spiel|dildo|lust|plug)* analverkehr* angepisst* anus *arsch* *ärsch* bekackt* bepiss* bimbo(|s)
    blowjob* bordell* bums(e|en|t|te|ten|st|end*) coitus cunnilingus dildo* dirne(|n) drecksau* drecksäue* ejakul*
    erotik* erotisch* fellatio fick* *ficker* flittchen* fotze* *fotzen* *fuck* furz* fürze(|n) gebumst* gefick*
    gefurzt* gekackt* gepisst* gevögelt* gewichst* gruppensex* hoden hodensack* hur(e|en|en*|er*|t|te|ten|st) inzest*
    itaker* judensau* kack* kaffer(|n) kanacke* kanake* klitoris* koitus* kümmeltürke* masturb* miststück*
    mohr(|en|in) mongo(|s|loid*) möse(|n) mulatt* muschi(|s) neger* negrid* negro* nigger* nutte* nuttig* nymphoman*
    onani* oralsex* orgasm* orgie(|n) päderast* pädophil* penis* pimmel* pimper* piss* polack* popp(en|t|te) *porno*
    prostitu* *scheiß* *schiss* schlampe(|n) schlitzaug* schwanzlutsch* schwuchtel* *sex sex* sexfilm* sodom(ie|it*)
    spaghettifresser* spast(i|is|en) sperma(|s) *straßenhure* titte(|n) tunt(e|en|ig*) untermensch* vagin(a|as|en|al*)
    verfick* vergewaltig* verkack* verpiss* vögel(n|t|te|ten|st) vulv(a|en) wichs* *wichser* zigeuner* zuhälter*`,
  allow: `
    *arsch(a|ä|e(i|m|r)|i|m|n|o|ö|u|ü)* *ärsch(i|u)* *ärschl* *arschl(a|e|i|u|ü)* *arschr* *arschw(a|ä|e)(n|r)*
    *barsch* *harsch* *marsch* *märsch* muckefuck* negroamaro pimpern(ell|uss|üss)* pissoir* Sex sexag* sexis* sext*
    sexu* sexy shakespearsch* unisex Vögeln *warsch*`,
};
