import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Dictionary, parseBoard, solve } from "../../../src/index.ts";

// Users keep files like these. They are never made again: every later release has to read them as they are.
const sample = (name, version = 1) =>
  new Uint8Array(readFileSync(new URL(`version-${version}/${name}.bbd`, import.meta.url)));

const refusal = (message) =>
  expect.objectContaining({ code: "dictionary-unavailable", message: expect.stringMatching(message) });

describe("a file of format version 1", () => {
  test("opens with its language, flags and spellings", () => {
    const dictionary = Dictionary.fromBytes(sample("german"));
    expect(dictionary.lang).toBe("de");
    expect([...dictionary].map((word) => dictionary.lookup(word))).toEqual([
      { word: "baer", common: true, offensive: false, spellings: ["Bär"] },
      { word: "mist", common: false, offensive: true },
      { word: "strasse", common: false, offensive: false, spellings: ["Straße"] },
    ]);
    expect(dictionary.has("BÄR")).toBe(true);
  });

  test("opens with a large alphabet and its copy without accents", () => {
    const dictionary = Dictionary.fromBytes(sample("no-language"));
    expect([...dictionary]).toEqual(["café", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"]);
    expect(solve(parseBoard("ca-fe"), dictionary).words).toMatchObject([{ word: "cafe", spellings: ["café"] }]);
  });
});

test.each(["packed", "compact"])("a %s file of format version 2 opens with its wide alphabet and its flags", (form) => {
  const dictionary = Dictionary.fromBytes(sample(form, 2));
  expect([...dictionary].map((word) => dictionary.lookup(word))).toEqual([
    { word: "абвгдежзийклмнопрстуфхцчшщъыьэюя", common: false, offensive: true },
    { word: "кот", common: true, offensive: false, basic: true, spellings: ["Кот"] },
    { word: "ток", common: true, offensive: false },
  ]);
  expect(solve(parseBoard("ко-тя"), dictionary).count).toBe(2);
});

test("a packed file stays at version 1, for earlier releases, unless its alphabet needs more", () => {
  const versionOf = (entries) => Dictionary.fromWords(entries).toBytes()[4];
  expect(versionOf([{ word: "café", basic: true }])).toBe(1);
  expect(versionOf(["абвгдежзийклмнопрстуфхцчшщъыьэюя"])).toBe(2);
});

test("any changed bit is refused", () => {
  const bytes = sample("german");
  for (let bit = 0; bit < bytes.length * 8; bit++) {
    expect(() => Dictionary.fromBytes(bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7))))).toThrow(refusal(/./));
  }
});

test("a file cut short at any point says so", () => {
  const bytes = sample("german");
  for (let length = 4; length < bytes.length; length++) {
    expect(() => Dictionary.fromBytes(bytes.slice(0, length))).toThrow(refusal(`cut short after ${length} bytes`));
  }
});

test("a later version, trailing bytes and another kind of file each get their own message", () => {
  const bytes = sample("german");
  expect(() => Dictionary.fromBytes(bytes.with(4, 9))).toThrow(refusal("version 9; this release reads version 2"));
  expect(() => Dictionary.fromBytes(Uint8Array.from([...bytes, 10]))).toThrow(refusal("damaged"));
  expect(() => Dictionary.fromBytes(Buffer.from("apple\npear\n"))).toThrow(refusal("not a packed dictionary"));
});
