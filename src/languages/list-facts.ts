// What reading a word list needs to know of each language. It is kept apart from `Language`, which every page carries.

/** Lists of words are split by spaces. */
export interface ListFacts {
  /** What a Windows of this language calls "ANSI". */
  readonly codePage: `windows-${number}`;
  /** The letters that its words are written with, besides those of its tiles. */
  readonly accented: string;
  /** What a vocabulary puts before a head word: articles, the mark of the infinitive and reflexive pronouns. */
  readonly before: string;
  /** What it puts after one: reflexive pronouns, prepositions and stand-ins such as "something". A hyphen joins it to the word. */
  readonly after: string;
  /** The small words inside a name of several, as in "pomme de terre". */
  readonly links?: string;
  /** Its verbs have prefixes that come off, which a vocabulary marks: "ab|holen". */
  readonly hasLoosePrefixes?: true;
}

const WESTERN = "windows-1252";
const CENTRAL = "windows-1250";

const FACTS: Readonly<Record<string, ListFacts>> = {
  ca: {
    codePage: WESTERN,
    accented: "àèéíïòóúü",
    before: "el la els les l' un una uns unes es s'",
    after: "-se 's algú",
    links: "de del",
  },
  cs: { codePage: CENTRAL, accented: "", before: "ten ta to", after: "se si někoho něco někomu" },
  da: { codePage: WESTERN, accented: "é", before: "en et at", after: "sig nogen noget" },
  de: {
    codePage: WESTERN,
    accented: "äöüßé",
    before: "der die das ein eine zu sich etwas etw. jemanden jemandem jdn. jdm. jmdn. jmdm. r e s",
    after: "der die das an auf für mit über um von sich etwas etw. jdn. jdm.",
    hasLoosePrefixes: true,
  },
  en: {
    codePage: WESTERN,
    accented: "àâçèéêëîïñôöûüœ",
    before: "a an the to",
    after: "oneself something somebody someone sth sth. sb sb.",
    links: "of",
  },
  es: {
    codePage: WESTERN,
    accented: "áéíóúü",
    before: "el la los las un una unos unas",
    after: "el la a de en con algo alguien",
    links: "de del",
  },
  fr: {
    codePage: WESTERN,
    accented: "àâæçèéêëîïôœùûüÿ",
    before: "le la les l' un une des du de d' se s'",
    after: "le la à de qch qch. qqch qn qn. qqn",
    links: "de du des à au aux en",
  },
  hr: { codePage: CENTRAL, accented: "", before: "taj ta to", after: "se si nekoga nešto" },
  it: {
    codePage: WESTERN,
    accented: "àèéìíòóùú",
    before: "il lo la i gli le l' un uno una un'",
    after: "a di qualcosa qualcuno qc. qn.",
    links: "di da del della",
  },
  nb: { codePage: WESTERN, accented: "àèéêòóô", before: "en ei et å", after: "seg noen noe" },
  nl: {
    codePage: WESTERN,
    accented: "áäèéêëíïóöúü",
    before: "de het 't een te zich",
    after: "de het zich iets iemand",
    hasLoosePrefixes: true,
  },
  pl: { codePage: CENTRAL, accented: "", before: "ten ta to", after: "się sobie kogoś coś" },
  pt: {
    codePage: WESTERN,
    accented: "àáâãçéêíóôõúü",
    before: "o a os as um uma uns umas se",
    after: "-se algo alguém",
    links: "de do da",
  },
  ro: {
    codePage: CENTRAL,
    accented: "şţ",
    before: "un o niște nişte a se a-și a-şi",
    after: "ceva cineva",
    links: "de",
  },
  ru: { codePage: "windows-1251", accented: "ё", before: "", after: "кого-то что-то кого-л. что-л." },
  sv: { codePage: WESTERN, accented: "àéü", before: "en ett att", after: "sig någon något ngn ngt" },
};

const NO_FACTS: ListFacts = { codePage: WESTERN, accented: "", before: "", after: "" };

export const listFactsOf = (lang = ""): ListFacts => (Object.hasOwn(FACTS, lang) && FACTS[lang]) || NO_FACTS;
