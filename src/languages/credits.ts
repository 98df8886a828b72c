import { LANGUAGES } from "./index.ts";
import type { Credit } from "./language.ts";
import { MEANING_CREDITS } from "./meaning-credits.ts";

export interface SourceCredit extends Credit {
  /** What it gives the product. */
  readonly use: "words" | "everyday" | "offensive" | "meanings" | "pictures";
  /** For `words`, the language. */
  readonly lang?: string;
}

export const FREQUENCIES: SourceCredit = {
  use: "everyday",
  name: "OpenSubtitles word frequencies",
  authors: "the subtitles' contributors, OPUS (Helsinki-NLP) and zxcvbn-ts",
  licence: "ODC-By-1.0",
  url: "https://opus.nlpl.eu/",
};

/** Every source of data, for the credits page. */
export const CREDITS: readonly SourceCredit[] = [
  ...LANGUAGES.map(({ code, credit }): SourceCredit => ({ use: "words", lang: code, ...credit })),
  FREQUENCIES,
  {
    use: "offensive",
    name: "List of Dirty, Naughty, Obscene, and Otherwise Bad Words",
    authors: "Shutterstock and contributors",
    licence: "CC-BY-4.0",
    url: "https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words",
  },
  { use: "offensive", name: "cuss", authors: "Titus Wormer", licence: "MIT", url: "https://github.com/words/cuss" },
  ...MEANING_CREDITS.map((credit): SourceCredit => ({ use: "meanings", ...credit })),
  {
    use: "pictures",
    name: "CLDR emoji names",
    authors: "Unicode, Inc.",
    licence: "Unicode-3.0",
    url: "https://cldr.unicode.org/",
  },
];
