import { LANGUAGES } from "./index.ts";
import type { Credit } from "./language.ts";
import { MEANING_CREDITS } from "./meaning-credits.ts";

export interface SourceCredit extends Credit {
  /** What it gives the product. */
  readonly use: "words" | "everyday" | "offensive" | "meanings" | "pictures";
  /** For `words`, the language. */
  readonly lang?: string;
}

export const SUBTITLES: SourceCredit = {
  use: "everyday",
  name: "OpenSubtitles",
  authors: "OpenSubtitles.org, OPUS (Helsinki-NLP), zxcvbn-ts",
  licence: "ODC-By-1.0",
  url: "https://opus.nlpl.eu/",
};

export const WORDFREQ: SourceCredit = {
  use: "everyday",
  name: "wordfreq",
  authors: "Robyn Speer; SUBTLEX (Marc Brysbaert), OpenSubtitles, Wikipedia, Google Books Ngrams, Leeds, ParaCrawl",
  licence: "CC-BY-SA-4.0",
  url: "https://github.com/rspeer/wordfreq",
};

export const CLDR_WORDS: SourceCredit = {
  use: "everyday",
  name: "CLDR",
  authors: "Unicode, Inc.",
  licence: "Unicode-3.0",
  url: "https://cldr.unicode.org/",
};

/** The lists that fill the gaps in a language's main one, or confirm its words. */
const SUPPLEMENTS: readonly Omit<SourceCredit, "use">[] = [
  {
    lang: "de",
    name: "german-wordlist",
    authors: "Markus Enzenberger",
    licence: "CC0-1.0",
    url: "https://github.com/enz/german-wordlist",
  },
  {
    lang: "de",
    name: "all-the-german-words",
    authors: "Free German Dictionary, Wiktionary",
    licence: "MIT, CC-BY-SA",
    url: "https://www.npmjs.com/package/all-the-german-words",
  },
  {
    lang: "fr",
    name: "wfrench",
    authors: "Paul Leyland",
    licence: "GPL-2.0-or-later",
    url: "https://gitlab.com/gpernot/wfrench",
  },
  {
    lang: "pl",
    name: "SJP.PL, for word games",
    authors: "SJP.PL",
    licence: "CC-BY-4.0",
    url: "https://sjp.pl/slownik/growy/",
  },
  {
    lang: "ro",
    name: "lemmatization-lists, in spaCy’s lookups data",
    authors: "Michal Boleslav Měchura",
    licence: "ODbL-1.0",
    url: "https://github.com/michmech/lemmatization-lists",
  },
  { lang: "es", name: "wspanish", authors: "Debian", licence: "PD", url: "https://packages.debian.org/wspanish" },
];

/** Every source of data, for the credits page. */
export const CREDITS: readonly SourceCredit[] = [
  ...LANGUAGES.map(({ code, credit }): SourceCredit => ({ use: "words", lang: code, ...credit })),
  ...SUPPLEMENTS.map((credit): SourceCredit => ({ use: "words", ...credit })),
  SUBTITLES,
  WORDFREQ,
  CLDR_WORDS,
  {
    use: "offensive",
    name: "List of Dirty, Naughty, Obscene, and Otherwise Bad Words",
    authors: "Shutterstock",
    licence: "CC-BY-4.0",
    url: "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
  },
  { use: "offensive", name: "cuss", authors: "Titus Wormer", licence: "MIT", url: "https://github.com/words/cuss" },
  {
    use: "offensive",
    name: "washyourmouthoutwithsoap",
    authors: "Andrew Sliwinski",
    licence: "MIT",
    url: "https://www.npmjs.com/package/washyourmouthoutwithsoap",
  },
  ...MEANING_CREDITS.map((credit): SourceCredit => ({ use: "meanings", ...credit })),
  {
    use: "pictures",
    name: "CLDR emoji names",
    authors: "Unicode, Inc.",
    licence: "Unicode-3.0",
    url: "https://cldr.unicode.org/",
  },
  {
    use: "pictures",
    name: "Roboto",
    authors: "The Roboto Project Authors",
    licence: "OFL-1.1",
    url: "https://github.com/googlefonts/roboto-classic",
  },
];
