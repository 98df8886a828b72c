import { describe, expect, test } from "vitest";
import { packTable, readTable, tableNames } from "../../../scripts/meanings/table-files.ts";
import { commonReadings } from "../../../src/engine/meanings/choose-reading.ts";
import { define } from "../../../src/engine/meanings/define.ts";
import { Dictionary } from "../../../src/index.ts";
import { built } from "../../words/built.ts";

const unpacked = new Map();
const tables = {
  byName: Object.fromEntries(tableNames().map((name) => [name, name])),
  read: async (name) => unpacked.get(name) ?? unpacked.set(name, readTable(name)).get(name),
};
const ask = (word, lang = "en", reader = "en") => define(word, { reader, dictionary: built(lang) }, tables);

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

describe("every language", () => {
  test.each([
    ["chien", "fr", "en", { lemma: "chien", picture: "🐕", translation: "dog" }],
    ["chevaux", "fr", "it", { lemma: "cheval", translation: "cavallo" }],
    ["manzanas", "es", "nl", { lemma: "manzana", picture: "🍎", translation: "appel" }],
    ["baer", "de", "es", { lemma: "Bär", picture: "🐻", translation: "oso" }],
    ["Hunde", "de", "fr", { lemma: "Hund", translation: "chien" }],
    ["gatti", "it", "de", { lemma: "gatto", translation: "Katze" }],
    ["katten", "nl", "en", { lemma: "kat", translation: "cat" }],
    ["cachorro", "pt", "en", { picture: "🐕", translation: "dog" }],
    ["koty", "pl", "en", { lemma: "kot", picture: "🐈", translation: "cat" }],
    ["hunden", "sv", "de", { article: "en", picture: "🐕", translation: "Hund" }],
    ["собака", "ru", "en", { picture: "🐕", translation: "dog" }],
    ["house", "en", "pl", { translation: "dom" }],
    ["maisons", "fr", "pt", { translation: "casa" }],
    ["sun", "en", "fr", { picture: "☀\ufe0f", translation: "soleil" }],
  ])("%s in %s, for a reader of %s, is %j", async (word, lang, reader, expected) => {
    expect(await ask(word, lang, reader)).toMatchObject(expected);
  });

  test("there is no translation into the board's own language", async () => {
    expect(await ask("chien", "fr", "fr")).not.toHaveProperty("translation");
  });

  test.each([
    ["mais", "but", undefined],
    ["MAIS", "but", undefined],
    ["maïs", "corn", "🌽"],
    ["péché", "sin", undefined],
    ["de", "of", undefined],
    ["des", "some", undefined],
    ["dé", "dice", "🎲"],
    ["avocat", "lawyer", undefined],
  ])("French %s is %s, with the picture %s", async (word, translation, picture) => {
    const definition = await ask(word, "fr");
    expect([definition.translation, definition.picture]).toEqual([translation, picture]);
  });

  test("each word that the tiles spell has a reading, and bare tiles follow the first", async () => {
    const { readings, lemma, translations } = await ask("peche", "fr", "de");
    expect(readings.map((reading) => reading.lemma)).toEqual(expect.arrayContaining(["pêche", "péché", "pêcher"]));
    expect(readings[0]).toMatchObject({ spelling: "pêche", partOfSpeech: "noun", lemma, translations });
  });

  test("a capital tells a German noun from its verb", async () => {
    expect(await ask("essen", "de")).toMatchObject({ lemma: "essen", translation: "eat" });
    expect(await ask("Essen", "de")).toMatchObject({ lemma: "Essen", article: "das" });
  });

  test.each([
    ["maisons", "fr", "la"],
    ["arbre", "fr", "un"],
    ["agua", "es", "el"],
    ["zucchero", "it", "lo"],
    ["Häuser", "de", "das"],
    ["huis", "nl", "het"],
  ])("%s in %s has the article %s", async (word, lang, article) => {
    expect((await ask(word, lang)).article).toBe(article);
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
    expect(await ask(word)).toEqual({
      word,
      lemma: word,
      senses: [],
      link: expect.any(String),
      translations: [],
      readings: [],
    });
  });

  test("an operator's list has the meanings of the language that folded it, or none", async () => {
    const askList = (lang) =>
      define("dog", { reader: "en", dictionary: Dictionary.fromWords(["dog"], { lang }) }, tables);
    expect((await askList("en")).picture).toBe("🐕");
    expect(await askList(undefined)).toMatchObject({ lemma: "dog", senses: [] });
  });
});

describe("a meaning that teaches", () => {
  test.each([
    ["le", "fr", "en", "the"],
    ["on", "fr", "de", "man"],
    ["truskawka", "pl", "sv", "jordgubbe"],
    ["апельсин", "ru", "ca", "taronja"],
    ["gala", "pl", "en", "gala"],
    ["fetița", "ro", "en", "little girl"],
    ["boller", "da", "en", "bun"],
    ["stånd", "sv", "en", "stall"],
    ["nešlo", "cs", "en", "not go"],
    ["nešlo", "cs", "de", "nicht gehen"],
    ["Brief", "de", "es", "carta"],
    ["Buchstabe", "de", "es", "letra"],
    ["bokstav", "sv", "ru", "буква"],
    ["ongle", "fr", "es", "uña"],
    ["clou", "fr", "es", "clavo"],
    ["vous", "fr", "pl", "wy"],
    ["ваша", "ru", "it", "vostro"],
  ])("%s in %s is, for a reader of %s, %s", async (word, lang, reader, translation) => {
    expect((await ask(word, lang, reader)).translation).toBe(translation);
  });

  test("plain letters mean the most frequent spelling, and not a rare one that has no accents", async () => {
    expect(["âge", "âgé"]).toContain((await ask("ages", "fr")).lemma);
    expect((await ask("tache", "fr")).lemma).toBe("tâche");
    expect((await ask("taché", "fr")).lemma).not.toBe("tâche");
  });

  test("English meets the usual lemma, and not a rare one: rants is no water", async () => {
    expect((await ask("rants", "en", "pl")).translations).not.toContain("woda");
  });

  test("a reflexive verb keeps its pronoun", async () => {
    expect(await ask("dowie", "pl")).toMatchObject({ lemma: "dowiedzieć się" });
  });

  test("a child's word comes before the form of another that it matches", async () => {
    expect((await ask("mist", "nl")).readings[0]).toMatchObject({ lemma: "mist", partOfSpeech: "noun" });
  });

  test("two readings that are both common are marked", async () => {
    const common = async (word) => commonReadings((await ask(word, "fr")).readings).map(({ lemma }) => lemma);
    expect((await common("ete")).sort()).toEqual(["été", "être"]);
    expect(await common("mais")).toEqual(["mais"]);
  });

  test.each([
    ["fui", "es", "ir", ["past"]],
    ["chevaux", "fr", "cheval", ["plural"]],
    ["blanches", "fr", "blanc", ["plural", "feminine"]],
    ["mangera", "fr", "manger", ["future"]],
    ["biggest", "en", "big", ["superlative"]],
    ["nešlo", "cs", "jít", ["past", "negative"]],
    ["nesl", "cs", "nést", ["past"]],
    ["cheval", "fr", "cheval", undefined],
  ])("%s in %s is a form of %s: %j", async (word, lang, lemma, form) => {
    const reading = (await ask(word, lang)).readings.find((each) => each.lemma === lemma);
    expect([reading.lemma, reading.form]).toEqual([lemma, form]);
  });
});

describe("the tables' layout", () => {
  const byName = {
    "forms-fr-gpl": packTable([
      ["chats", [["ns", "1", "", "le"]]],
      ["lettres", [[], ["a", "2é", "lettrés"]]],
      ["ramais", [["", "3er"]]],
    ]),
    "forms-fr-odbl": packTable([["lettres", [["ns", "1"]]]]),
    "lemmas-fr-cc": packTable([["chat", [["n", "cat:n2"]]]]),
    "lemmas-fr-gpl": packTable([["lettre", [["n", "letter:n2;letter"]]]]),
    "words-de-cc": packTable([
      ["cat", [["n", "Katze;Kater"]]],
      ["letter", [["n", "Brief"]]],
    ]),
    "words-de-gpl": packTable([["letter", [["n2", "Buchstabe;Letter"]]]]),
  };
  const askSmall = (word, lang = "fr") =>
    define(word, { reader: "de", dictionary: built(lang) }, { byName, read: async (bytes) => bytes });

  test("a sense without words of its own has the first one's", async () => {
    expect(await askSmall("chats")).toMatchObject({
      lemma: "chat",
      form: ["plural"],
      translations: ["Katze", "Kater"],
    });
  });

  test("tables under different licences fill each other's gaps", async () => {
    expect((await askSmall("lettres")).readings).toMatchObject([
      { lemma: "lettre", translations: ["Buchstabe", "Brief", "Letter"] },
      { lemma: "lettré", translations: [] },
    ]);
  });

  test("a word with no translation still has its base word", async () => {
    expect(await askSmall("ramais")).toMatchObject({ lemma: "ramer", translations: [], readings: [] });
  });

  test("a language without tables gets the link", async () => {
    expect(await askSmall("gato", "es")).toMatchObject({
      translations: [],
      link: "https://de.wiktionary.org/wiki/gato",
    });
  });
});

test("a page is one of a book, also where the reader's “page” is a boy", async () => {
  expect(await ask("page", "fr", "sv")).toMatchObject({ translations: ["sida"] });
});
