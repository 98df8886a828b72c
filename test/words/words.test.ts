import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { split } from "../../scripts/words/files.ts";
import { licenceText } from "../../scripts/words/licences.ts";
import { measureCoverage } from "../../scripts/words/measure-coverage.ts";
import { recipeOf } from "../../scripts/words/recipes.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { built, bytesOf, catalog } from "./built.ts";

const SAMPLES = {
  en: {
    everyday: "a I cat puppy owl spoon greet color colour internet app donut banana class grape",
    rare: "dopant eyry qat cwm nth aa ae john sexy leant neurone annexe hotchpotch therm",
    harmless:
      "assort zen bro bot snuck wifi bio mix assassin scunner cocktail swanky shitake mishit spits looser raccoon",
    absent: "b x csc dkl hhd kb etc ii xiv london peter's usa",
    offensive: `fuck fucked fucking motherfuckers shit shitted shittier bullshitting cunts bitches bitching whores
      assholes wanking pissed sluttier niggers faggots kikes spics chinks retards trannies wetbacks`,
  },
  fr: {
    everyday: "à y chat école mangeons chevaux dix",
    rare: "mangeassions ognon bob",
    harmless: "amputeriez computer culture conte baisser violon député pissenlit",
    absent: "b œ æ kg km etc janv xiv mmol angleterre",
    offensive: "merde emmerdions putain connards enculé enculèrent salopes nègres pédés bougnoules",
  },
  es: {
    everyday: "a y perro niños comimos gatito vámonos banana genes",
    rare: "comiéremos carmen ñu fez palta",
    harmless: "koala cono pollo computadora disputa follaje mariposa concha",
    absent: "b etc sra izq pág kg xiv madrid",
    offensive: "mierda putas jodieron coño cabrones gilipollas follando maricones mamadas",
  },
  de: {
    everyday: "Haus Krankenhaus Geburtstag Haustür gehen lern Bär Geschwindigkeit",
    rare: "Bahnhöfe Eckzahn Kiwi Gnu",
    harmless: "Bahnsteig Sonnenblume Marsch Barsch Nachbarschaft Vögeln Sextett Kurzschluss Mais Dachs Muckefuck",
    absent: "ä ö b Berlin Berlins Peter Anna Hitler Kfz Lkw dpa km xiv Eieis",
    offensive: "Scheiße beschissen Arschloch Arschlöcher ficken gefickt Fotzen Hurensohn Neger Schwuchteln Kanaken",
  },
  it: {
    everyday: "è o di mi vi gatto pesce mangiamo perché",
    rare: "mangiassimo carmine",
    harmless: "finocchio uccello scopa cazzuola raccogliono stronzio inculcare fico culla",
    absent: "b ii iii xiv mcmxc ecc etc milano",
    offensive: "cazzo cazzate merda stronzi vaffanculo coglioni puttane fottuto negri froci",
  },
  nl: {
    everyday: "u huis vliegveld supermarkt planeten wachtwoord",
    rare: "zeewolf skikamp amanda",
    harmless: "negeren negerde kanker geïllustreerd strontium kneuzen skûtsje hoera",
    absent: "b btw dvd hbo apk xiv amsterdam",
    offensive: "kut kutwijf neuken geneukt klootzakken hoeren godverdomme negers nikker flikkers",
  },
};

describe.each(Object.entries(SAMPLES))("%s", (lang, samples) => {
  const failing = (kind, holds) => split(samples[kind]).filter((word) => !holds(built(lang).lookup(word)));

  test("has everyday words", () => expect(failing("everyday", (listing) => listing?.common)).toEqual([]));
  test("has rare words, and sets them apart", () => {
    expect(failing("rare", (listing) => listing && !listing.common && !listing.offensive)).toEqual([]);
  });
  test("does not hide harmless words", () => {
    expect(failing("harmless", (listing) => listing && !listing.offensive)).toEqual([]);
  });
  test("has no letters, abbreviations, roman numerals or names", () => {
    expect(failing("absent", (listing) => !listing)).toEqual([]);
  });
  test("accepts swear words and slurs in every form, but flags them", () => {
    expect(failing("offensive", (listing) => listing?.offensive && !listing.common)).toEqual([]);
  });
  test("has 97% of the 5,000 most frequent words, names aside", () => {
    expect(measureCoverage(lang, built(lang)).namesAside).toBeGreaterThanOrEqual(0.97);
  });
  test("fits its size", () => {
    const { packed, ...download } = catalog.dictionaries[lang];
    expect(gzipSync(bytesOf(download)).length).toBeLessThanOrEqual(lang === "en" ? 400_000 : 900_000);
    expect(packed.bytes).toBeLessThanOrEqual(5_500_000);
  });
});

test("a harmless spelling keeps its tiles in view, without the rude one", () => {
  expect(built("de").lookup("voegeln")).toMatchObject({ offensive: false, spellings: ["Vögeln"] });
});

describe.each(LANGUAGES)("the recipe of $code", ({ code, alphabet, credit }) => {
  test("adds what it says", () => {
    expect(split(recipeOf(code).add).filter((word) => !built(code).has(word))).toEqual([]);
  });
  test("uses only the language's tiles", () => {
    expect(built(code).alphabet.letters.filter((letter) => !alphabet.includes(letter))).toEqual([]);
  });
  test("gives the credit and the licences that travel with it", () => {
    const text = licenceText(code);
    for (const part of [...Object.values(credit), ...recipeOf(code).licences]) expect(text).toContain(part);
    expect(text).toMatch(/warrant(y|ies)/i);
  });
});
