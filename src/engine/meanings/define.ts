import { lowerCase } from "../../languages/fold.ts";
import type { Reader } from "../../texts/readers.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { trimTyped } from "../typed-text.ts";
import type { Definition } from "./definition.ts";
import { parseShard, shardName } from "./shard.ts";
import { wiktionary } from "./wiktionary.ts";

export { type Definition, PARTS_OF_SPEECH } from "./definition.ts";
export { MEANINGS_VERSION } from "./shard.ts";

export interface DefineOptions {
  lang: string;
  reader: Reader;
  dictionary: Dictionary;
}

/** Gives a shard's bytes, or undefined when the build made none of that name. */
export type ReadShard = (name: string) => Promise<Uint8Array | undefined>;

/** What a word means. An offensive word, and one that is not in the dictionary, gets only its link. */
export async function define(text: string, options: DefineOptions, readShard: ReadShard): Promise<Definition> {
  const { reader, dictionary } = options;
  // An operator's list has the meanings of the language that folded it.
  const lang = dictionary.lang ?? options.lang;
  const typed = trimTyped(text).normalize("NFC");
  const word = dictionary.fold(typed);
  const listing = dictionary.lookup(word);
  const spellings = listing?.spellings ?? [listing ? word : lowerCase(typed)];
  const accented = lowerCase(typed) === word ? [] : spellings.filter((each) => lowerCase(each) === lowerCase(typed));
  const written = preferred(accented.length > 0 ? accented : spellings, typed);
  const bare: Definition = { word, lemma: written, senses: [], link: wiktionary(reader, written) };
  if (!listing || listing.offensive) return bare;

  const bytes = await readShard(shardName(lang, word));
  const shard = bytes && parseShard(bytes);
  const listed = shard && Object.hasOwn(shard.words, word) ? shard.words[word] : undefined;
  if (!shard || !listed) return bare;
  const [listedLemma, senseIndexes, pictureIndex] = listed;
  const lemma = listedLemma || word;
  // Péché has the tiles of pêche, but is no peach.
  const isOtherWord = accented.length > 0 && spellings.length > accented.length && !sameStem(written, lemma);
  if (isOtherWord && senseIndexes.length === 0) return bare;

  const senses = senseIndexes.flatMap((index) => {
    const sense = shard.senses[index];
    return sense ? [{ partOfSpeech: sense[0], gloss: sense[1] }] : [];
  });
  const picture = pictureIndex === undefined ? undefined : shard.pictures[pictureIndex];
  const translation = reader === lang ? undefined : picture?.names[reader];
  return {
    word,
    lemma,
    senses,
    link: wiktionary(reader, lemma),
    ...(picture && { picture: picture.emoji }),
    ...(translation && { translation }),
  };
}

/** The spelling that was typed, or else one without a capital: German lists most verbs as nouns too. */
function preferred(spellings: readonly string[], typed: string): string {
  if (spellings.includes(typed)) return typed;
  return spellings.find((each) => each === lowerCase(each)) ?? spellings[0] ?? typed;
}

/** Whether a form is written as the lemma is, but for its ending. */
function sameStem(form: string, lemma: string): boolean {
  return lowerCase(form).startsWith(lowerCase(lemma).slice(0, -1));
}
