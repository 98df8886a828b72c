import type { Credit } from "./language.ts";

const credit = (name: string, authors: string, licence: string, url: string): Credit => ({
  name,
  authors,
  licence,
  url,
});

/** The sources of senses, lemmas and translations. NOTICE.md says which tables each goes into. */
export const MEANING_CREDITS: readonly Credit[] = [
  credit("WordNet 3.0, 3.1", "Princeton University", "WordNet licence (permissive)", "https://wordnet.princeton.edu/"),
  credit("wink-lexicon", "GRAYPE Systems", "MIT", "https://github.com/winkjs/wink-lexicon"),
  credit("WikDict", "Karl Bartel, DBnary, Wiktionary", "CC-BY-SA-3.0", "https://www.wikdict.com/"),
  credit("FreeDict", "freedict.org", "GPL-2.0-or-later, GPL-3.0-or-later", "https://freedict.org/"),
  credit("Ding", "Frank Richter et al.", "GPL-2.0-or-later", "https://www-user.tu-chemnitz.de/~fri/ding/"),
  credit(
    "Mueller’s English-Russian dictionary",
    "V. K. Mueller",
    "GPL-2.0-or-later",
    "https://packages.debian.org/mueller7-dict",
  ),
  credit("Apertium", "Universitat d’Alacant et al.", "GPL-2.0, GPL-3.0", "https://www.apertium.org/"),
  credit(
    "Extended Open Multilingual Wordnet",
    "Francis Bond, Ryan Foster, Wiktionary",
    "CC-BY-SA-3.0",
    "https://omwn.org/",
  ),
  credit(
    "Multilingual Central Repository",
    "Aitor Gonzalez-Agirre, Egoitz Laparra, German Rigau",
    "CC-BY-3.0",
    "http://adimen.si.ehu.es/web/MCR/",
  ),
  credit(
    "MultiWordNet",
    "Emanuele Pianta, Luisa Bentivogli, Christian Girardi",
    "CC-BY-3.0",
    "http://multiwordnet.fbk.eu/",
  ),
  credit("Open Dutch WordNet", "Marten Postma et al.", "CC-BY-SA-4.0", "http://wordpress.let.vupr.nl/odwn/"),
  credit(
    "OpenWordnet-PT",
    "Valeria de Paiva, Alexandre Rademaker et al.",
    "CC-BY-SA",
    "https://github.com/arademaker/openWordnet-PT",
  ),
  credit("Romanian Wordnet", "Dan Tufiș et al.", "CC-BY-SA", "http://www.racai.ro/tools/text/rowordnet-visualizer/"),
  credit("Croatian Wordnet", "Antoni Oliver et al.", "CC-BY-3.0", "http://www.cesar-project.net/"),
  credit(
    "WordNet-SALDO",
    "Lars Borin, Markus Forsberg, Lennart Lönngren",
    "CC-BY-3.0",
    "http://spraakbanken.gu.se/eng/resource/wordnet-saldo",
  ),
  credit(
    "plWordNet",
    "Maciej Piasecki, Stan Szpakowicz, Bartosz Broda",
    "WordNet licence (permissive)",
    "http://plwordnet.pwr.wroc.pl/wordnet/",
  ),
  credit("DanNet", "Bolette Sandford Pedersen et al.", "WordNet licence (permissive)", "http://wordnet.dk/"),
  credit("Norwegian Wordnet", "Nasjonalbiblioteket", "WordNet licence (permissive)", "http://www.nb.no/spraakbanken/"),
  credit("WOLF", "Benoît Sagot, Darja Fišer", "CeCILL-C", "http://alpage.inria.fr/~sagot/wolf-en.html"),
  credit(
    "spaCy lookups data (nl, da, hr)",
    "Explosion, University of Copenhagen (da), reldi-tagger (hr)",
    "MIT, Apache-2.0 (hr)",
    "https://github.com/explosion/spacy-lookups-data",
  ),
  credit(
    "Lemmatization Lists (de, pt, sv, cs, ro, ru)",
    "Michal Měchura",
    "ODbL-1.0",
    "https://github.com/michmech/lemmatization-lists",
  ),
  credit(
    "Hunspell (fr, es, it, pt, pl, cs, ro, ca, ru)",
    "Grammalecte, RLA-ES, LibreOffice et al.",
    "MPL-2.0 (fr), BSD-3-Clause-Modification (ru), GPL",
    "https://hunspell.github.io/",
  ),
  credit("wordfreq", "Robyn Speer", "CC-BY-SA-4.0", "https://github.com/rspeer/wordfreq"),
];
