import { describe, expect, test } from "vitest";
import { define } from "../../../src/engine/meanings/define.ts";
import { parseShard } from "../../../src/engine/meanings/shard.ts";
import { Dictionary } from "../../../src/index.ts";
import { built, bytesOf, catalog } from "../../words/built.ts";

const readShard = async (name) => (Object.hasOwn(catalog.meanings, name) ? bytesOf(catalog.meanings[name]) : undefined);
const ask = (word, lang = "en", reader = "en") => define(word, { lang, reader, dictionary: built(lang) }, readShard);

describe("English", () => {
  test.each(
    Object.entries({
      ate: "eat",
      are: "be",
      went: "go",
      mice: "mouse",
      children: "child",
      better: "good",
      biggest: "big",
      hoping: "hope",
      hopping: "hop",
      tries: "try",
      boxes: "box",
      seed: "seed",
      owner: "owner",
      news: "news",
      building: "building",
    }),
  )("%s is listed under %s", async (word, lemma) => {
    expect(await ask(word)).toMatchObject({ word, lemma, link: `https://en.wiktionary.org/wiki/${lemma}` });
  });

  test.each([
    ["who", "pronoun", /which person/],
    ["the", "determiner", /already known/],
    ["ate", "verb", /food/],
    ["tiger", "noun", /feline/],
    ["bear", "noun", /animal/],
    ["cherry", "noun", /fruit/],
    ["beetle", "noun", /insect/],
    ["ghost", "noun", /dead person/],
    ["zen", "noun", /Buddhis/],
  ])("%s is first of all a %s: %s", async (word, partOfSpeech, gloss) => {
    expect((await ask(word)).senses[0]).toEqual({ partOfSpeech, gloss: expect.stringMatching(gloss) });
  });

  test("a sense of another lemma says whose it is", async () => {
    const { lemma, senses } = await ask("found");
    expect(lemma).toBe("find");
    expect(senses.at(-1).gloss).toMatch(/^found: /);
  });

  test.each([
    ["screw", /intercourse/],
    ["fairy", /homosexual|offensive/],
    ["grass", /marijuana/],
    ["cracker", /White/],
    ["paddy", /Irish/],
  ])("%s has senses, but none like %s", async (word, unfit) => {
    const { senses } = await ask(word);
    expect(senses).not.toEqual([]);
    expect(JSON.stringify(senses)).not.toMatch(unfit);
  });

  test("a form shares its noun's picture, but not its verb's", async () => {
    expect(await ask("dogs", "en", "de")).toMatchObject({ picture: "🐕", translation: "Hund" });
    expect(await ask("flew")).not.toHaveProperty("picture");
  });
});

describe("the shards", () => {
  const assets = Object.values(catalog.meanings);
  const shards = Object.entries(catalog.meanings)
    .filter(([name]) => name.startsWith("en-"))
    .map(([, asset]) => parseShard(bytesOf(asset)));
  const listed = new Map(shards.flatMap(({ words }) => Object.entries(words)));
  const english = built("en");

  test("are few and small", () => {
    expect(assets.length).toBeLessThanOrEqual(300);
    expect(Math.max(...assets.map(({ bytes }) => bytes))).toBeLessThanOrEqual(120_000);
  });

  test("give 97% of everyday words a sense, and none more than three", () => {
    const everyday = [...english].filter((word) => english.lookup(word).common);
    const glossed = everyday.filter((word) => listed.get(word)?.[1].length > 0);
    expect(glossed.length / everyday.length).toBeGreaterThanOrEqual(0.97);
    expect([...listed].filter(([, [, senses]]) => senses.length > 3)).toEqual([]);
  });

  test("hold short glosses without an offensive word", () => {
    const glosses = shards.flatMap(({ senses }) => senses.map(([, gloss]) => gloss));
    expect(glosses.filter((gloss) => gloss.length < 2 || gloss.length > 150 || gloss.includes('"'))).toEqual([]);
    const used = new Set(glosses.flatMap((gloss) => gloss.toLowerCase().match(/[a-z]+/g) ?? []));
    expect([...used].filter((word) => english.lookup(word)?.offensive)).toEqual([]);
  });
});

describe("every language", () => {
  test.each([
    ["chien", "fr", "en", { lemma: "chien", picture: "🐕", translation: "dog" }],
    ["chevaux", "fr", "it", { lemma: "cheval", translation: "cavallo" }],
    ["manzanas", "es", "nl", { lemma: "manzana", picture: "🍎", translation: "appel" }],
    ["baer", "de", "es", { lemma: "Bär", picture: "🐻", translation: "oso" }],
    ["Hunde", "de", "fr", { lemma: "Hund", translation: "chien" }],
    ["gatti", "it", "de", { lemma: "gatto", translation: "Katze" }],
    ["katten", "nl", "en", { lemma: "kat", translation: "cat" }],
    ["sun", "en", "fr", { picture: "☀\ufe0f", translation: "soleil" }],
  ])("%s in %s, for a reader of %s, is %j", async (word, lang, reader, expected) => {
    expect(await ask(word, lang, reader)).toMatchObject(expected);
  });

  test("there is no translation into the board's own language", async () => {
    expect(await ask("chien", "fr", "fr")).not.toHaveProperty("translation");
  });

  test("a picture belongs to one spelling of its tiles", async () => {
    expect(await ask("peche", "fr")).toMatchObject({ lemma: "pêche", picture: "🍑" });
    expect(await ask("pêches", "fr")).toMatchObject({ lemma: "pêche", picture: "🍑" });
    expect(await ask("péché", "fr")).not.toHaveProperty("picture");
  });

  test.each([
    ["strasse", "de", "nl", "https://nl.wiktionary.org/wiki/Stra%C3%9Fe"],
    ["gehen", "de", "fr", "https://fr.wiktionary.org/wiki/gehen"],
    ["GEHEN", "de", "fr", "https://fr.wiktionary.org/wiki/gehen"],
    [" co\u0302te\u0301 ", "fr", "it", "https://it.wiktionary.org/wiki/c%C3%B4t%C3%A9"],
    ["../a?b#\ud800", "en", "en", "https://en.wiktionary.org/wiki/..%2Fa%3Fb%23%EF%BF%BD"],
  ])("%j in %s links a reader of %s to %s", async (word, lang, reader, link) => {
    expect((await ask(word, lang, reader)).link).toBe(link);
  });

  test.each(["bitches", "zzzqx", "__proto__", ""])("%j gets a link and nothing else", async (word) => {
    expect(await ask(word)).toEqual({ word, lemma: word, senses: [], link: expect.any(String) });
  });

  test("an operator's list has the meanings of the language that folded it, or none", async () => {
    const askList = (lang) =>
      define("dog", { lang: "school", reader: "en", dictionary: Dictionary.fromWords(["dog"], { lang }) }, readShard);
    expect((await askList("en")).picture).toBe("🐕");
    expect(await askList(undefined)).toMatchObject({ lemma: "dog", senses: [] });
  });
});

describe("a stored shard", () => {
  const VERSION_1 =
    '{"version":1,"senses":[["noun","a pet"]],"pictures":[{"emoji":"🐕","names":{"fr":"chien"}}],"words":{"dogs":["dog",[0],0]}}';
  const askWith = (text, word = "dogs") =>
    define(word, { lang: "en", reader: "fr", dictionary: built("en") }, async () => new TextEncoder().encode(text));

  test("of version 1 opens", async () => {
    expect(await askWith(VERSION_1)).toEqual({
      word: "dogs",
      lemma: "dog",
      senses: [{ partOfSpeech: "noun", gloss: "a pet" }],
      link: "https://fr.wiktionary.org/wiki/dog",
      picture: "🐕",
      translation: "chien",
    });
  });

  test("does not answer from an object's prototype", async () => {
    expect((await askWith(VERSION_1, "constructor")).senses).toEqual([]);
  });

  test.each([VERSION_1.slice(0, 50), VERSION_1.replace(":1,", ":2,"), "null", "{}"])("%j is refused", async (text) => {
    await expect(askWith(text)).rejects.toMatchObject({ code: "dictionary-unavailable" });
  });
});
