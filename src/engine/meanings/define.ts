import { lowerCase } from "../../languages/fold.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { trimTyped } from "../typed-text.ts";
import { bestReading, hasAccents, isSpelled, readingsMeant } from "./choose-reading.ts";
import type { Definition, Sense } from "./definition.ts";
import { partOfSpeechOf } from "./letters.ts";
import { type MeaningTables, openMeanings } from "./meanings.ts";
import { SortedTable } from "./sorted-table.ts";
import { ENGLISH, sensesName } from "./table-names.ts";
import { wiktionary } from "./wiktionary.ts";

export interface DefineOptions {
  dictionary: Dictionary;
  reader: string;
}

/** What a word means. An offensive word, and one that is not in the dictionary, gets only its link. */
export async function define<Table>(
  text: string,
  { dictionary, reader }: DefineOptions,
  tables: MeaningTables<Table>,
): Promise<Definition> {
  const typed = trimTyped(text).normalize("NFC");
  const word = dictionary.fold(typed);
  const listing = dictionary.lookup(word);
  const spellings = listing?.spellings ?? [listing ? word : lowerCase(typed)];
  const asked = spellings.filter((each) => isSpelled(each, typed));
  const written = preferred(asked.length > 0 ? asked : spellings, typed);
  const bare = { word, lemma: written, senses: [], link: wiktionary(reader, written), translations: [], readings: [] };
  if (!listing || listing.offensive) return bare;

  const [meanings, english] = await Promise.all([
    openMeanings(tables, dictionary.lang, reader),
    dictionary.lang === ENGLISH ? readSenses(word, tables) : undefined,
  ]);
  const readings = meanings?.readings(word) ?? [];
  const nearest = bestReading(readingsMeant(readings, word, typed));
  // Typed accents whose spelling has no reading must not borrow another's: péché is no peach.
  const isBorrowed = hasAccents(word, typed) && asked.length > 0 && !isSpelled(nearest?.spelling ?? "", typed);
  const reading = isBorrowed ? undefined : nearest;
  const { translations = [], form, article, picture } = reading ?? {};
  const lemma = reading?.lemma ?? english?.lemma ?? meanings?.baseOf(word, written) ?? written;
  return {
    word,
    lemma,
    senses: english?.senses ?? [],
    link: wiktionary(reader, lemma),
    ...(form && { form }),
    ...(article && { article }),
    ...(picture && { picture }),
    ...(translations[0] && { translation: translations[0] }),
    translations,
    readings,
  };
}

/** A word's rows are its lemma, empty if that is the word itself, and then `part of speech | gloss` for each sense. */
async function readSenses<Table>(word: string, tables: MeaningTables<Table>) {
  for (const tier of ["everyday", "rare"] as const) {
    const table = tables.byName[sensesName(tier, word)];
    const [lemma, ...rows] = table ? new SortedTable(await tables.read(table)).rowsOf(word) : [];
    const senses = rows.map(([part, gloss = ""]): Sense => ({ partOfSpeech: partOfSpeechOf(part), gloss }));
    if (lemma) return { lemma: lemma[0] || word, senses };
  }
  return undefined;
}

/** The spelling that was typed, or else one without a capital: German lists most verbs as nouns too. */
function preferred(spellings: readonly string[], typed: string): string {
  if (spellings.includes(typed)) return typed;
  return spellings.find((each) => each === lowerCase(each)) ?? spellings[0] ?? typed;
}
