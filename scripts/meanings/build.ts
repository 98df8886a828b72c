import type { Sense } from "../../src/engine/meanings/definition.ts";
import {
  GLOSSED_LANG,
  type Listed,
  MEANINGS_VERSION,
  type Picture,
  type Shard,
  shardName,
} from "../../src/engine/meanings/shard.ts";
import { fold } from "../../src/languages/fold.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import type { Language } from "../../src/languages/language.ts";
import { entriesOf } from "../words/dictionary.ts";
import { recipeOf } from "../words/recipes.ts";
import { englishMeanings } from "./english.ts";
import { picturesByName } from "./pictures.ts";

interface Article {
  readonly lemma: string;
  readonly senses: readonly Sense[];
  readonly picture?: Picture | undefined;
}

/** By the word as tiles spell it. */
type Articles = Map<string, Article>;

/** Every shard of meanings, by name. */
export async function buildMeanings(): Promise<Map<string, Uint8Array>> {
  const pictures = picturesByName(LANGUAGES.map(({ code }) => code));
  const shards = new Map<string, Articles>();
  for (const language of LANGUAGES) {
    const named = pictures.get(language.code) ?? new Map();
    const articles = language.code === GLOSSED_LANG ? glossed(language, named) : pictured(language, named);
    for (const [word, article] of articles) {
      const name = shardName(language.code, word);
      shards.set(name, (shards.get(name) ?? new Map()).set(word, article));
    }
  }
  return new Map([...shards].map(([name, articles]) => [name, packShard(articles)]));
}

function glossed(language: Language, pictures: ReadonlyMap<string, Picture>): Articles {
  const harmless = new Set<string>();
  const offensive = new Set<string>();
  for (const entry of entriesOf(language, recipeOf(language.code))) {
    (entry.offensive ? offensive : harmless).add(fold(entry.word, language));
  }
  const articles: Articles = new Map();
  for (const [word, meaning] of englishMeanings({ harmless, offensive, pictured: new Set(pictures.keys()) })) {
    // Flew is a form of fly, but not of the insect.
    const isThing = meaning.senses[0]?.partOfSpeech === "noun";
    articles.set(word, {
      ...meaning,
      picture: pictures.get(word) ?? (isThing ? pictures.get(meaning.lemma) : undefined),
    });
  }
  return new Map([...pictured(language, pictures), ...articles]);
}

/** The names of pictures and their plurals. `define` answers only for words in the dictionary, so a wrong plural is idle. */
function pictured(language: Language, pictures: ReadonlyMap<string, Picture>): Articles {
  const rules = Object.entries(recipeOf(language.code).plurals ?? {});
  const plurals: Articles = new Map();
  const singulars: Articles = new Map();
  for (const [lemma, picture] of pictures) {
    const article = { lemma, senses: [], picture };
    singulars.set(fold(lemma, language), article);
    for (const [ending, plural] of rules) {
      plurals.set(fold(lemma.replace(new RegExp(`${ending}$`), plural), language), article);
    }
  }
  return new Map([...plurals, ...singulars]);
}

function packShard(articles: Articles): Uint8Array {
  const senses = new Table<Shard["senses"][number]>();
  const pictures = new Table<Picture>();
  const words = [...articles].map(([word, { lemma, picture, ...article }]): [string, Listed] => {
    const indexes = article.senses.map(({ partOfSpeech, gloss }) => senses.indexOf([partOfSpeech, gloss]));
    const listedLemma = lemma === word ? "" : lemma;
    return [word, picture ? [listedLemma, indexes, pictures.indexOf(picture)] : [listedLemma, indexes]];
  });
  const shard: Shard = {
    version: MEANINGS_VERSION,
    senses: senses.values,
    pictures: pictures.values,
    words: Object.fromEntries(words),
  };
  return new TextEncoder().encode(JSON.stringify(shard));
}

/** Holds each distinct value once. */
class Table<Value> {
  readonly values: Value[] = [];
  readonly #indexes = new Map<string, number>();

  indexOf(value: Value): number {
    const key = JSON.stringify(value);
    const index = this.#indexes.get(key) ?? this.values.push(value) - 1;
    this.#indexes.set(key, index);
    return index;
  }
}
