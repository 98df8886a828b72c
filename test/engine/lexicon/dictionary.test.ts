import fc from "fast-check";
import { expect, test } from "vitest";
import { Dictionary, parseBoard, solve, Trie } from "../../../src/index.ts";

const wordsOn = (board, dictionary) => solve(parseBoard(board), dictionary).words.map(({ word }) => word);
const CHINESE = String.fromCodePoint(...Array.from({ length: 900 }, (_, index) => 0x4e00 + index));

test.each([
  ["three letters", "abc"],
  ["Russian", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"],
  ["900 letters", CHINESE],
])("a dictionary in an alphabet of %s holds exactly its words", (_, alphabet) => {
  const word = fc.string({ unit: fc.constantFrom(...alphabet), minLength: 1, maxLength: 6 });
  const property = fc.property(fc.array(word, { maxLength: 200, size: "max" }), fc.array(word), (some, probes) => {
    const words = [...some, ...alphabet];
    const dictionary = Dictionary.fromBytes(Dictionary.fromWords(words).toBytes());
    expect([...dictionary]).toEqual([...new Trie(words)]);
    expect(dictionary.size).toBe(new Set(words).size);
    for (const probe of [...probes, ...some]) expect(dictionary.has(probe)).toBe(words.includes(probe));
  });
  fc.assert(property, { seed: 2026, numRuns: 15 });
});

test("every word keeps its own flags and spellings", () => {
  const word = fc.string({ unit: fc.constantFrom(..."aeäéAÄsß"), minLength: 1, maxLength: 5 });
  const entries = fc.array(fc.record({ word, common: fc.boolean(), offensive: fc.boolean() }), {
    minLength: 600,
    maxLength: 900,
  });
  const folded = ({ word }) => word.toLowerCase().replaceAll("ä", "ae").replaceAll("é", "e").replaceAll("ß", "ss");
  const property = fc.property(entries, (entries) => {
    const dictionary = Dictionary.fromWords(entries, { lang: "de" });
    for (const entry of entries) {
      const word = folded(entry);
      const alike = entries.filter((other) => folded(other) === word);
      const spellings = [...new Set(alike.map((each) => each.word))].sort();
      expect(dictionary.lookup(entry.word)).toEqual({
        word,
        common: alike.some((each) => each.common),
        offensive: alike.some((each) => each.offensive),
        spellings: spellings.join() === word ? undefined : spellings,
      });
    }
  });
  fc.assert(property, { seed: 2026, numRuns: 3 });
});

test("equal endings are stored once", () => {
  const stems = Array.from({ length: 676 }, (_, index) => String.fromCharCode(97 + index / 26, 97 + (index % 26)));
  const words = stems.flatMap((stem) => ["ing", "ed", "ers"].map((ending) => stem + ending));
  expect(Dictionary.fromWords(words).byteLength).toBeLessThan(words.length);
});

test("bytes are searched in place and never written to", () => {
  const bytes = Dictionary.fromWords(["tea", "eat", "ate"]).toBytes();
  const before = bytes.slice();
  const dictionary = Dictionary.fromBytes(bytes);
  expect(dictionary.automaton.buffer).toBe(bytes.buffer);
  expect(wordsOn("te-ax", dictionary)).toEqual(["ate", "eat", "tea"]);
  expect(bytes).toEqual(before);
});

test("bytes are read from an ArrayBuffer, or from any offset in one", () => {
  const bytes = Dictionary.fromWords(["tea"]).toBytes();
  expect([...Dictionary.fromBytes(bytes.buffer)]).toEqual(["tea"]);
  expect([...Dictionary.fromBytes(Uint8Array.from([0, ...bytes]).subarray(1))]).toEqual(["tea"]);
});

test("what tiles cannot spell is left out, and nothing may remain", () => {
  const dictionary = Dictionary.fromWords(["", "don't", "b2b", "two words"]);
  expect([dictionary.size, ...dictionary, ...wordsOn("do-nt", dictionary)]).toEqual([0]);
});

test("a word may have 512 letters", () => {
  const word = "ab".repeat(256);
  expect(wordsOn(`1x512:${word}`, Dictionary.fromWords([word]))).toEqual([word]);
  expect(() => Dictionary.fromWords([`${word}c`])).toThrow(expect.objectContaining({ code: "too-large" }));
});

test("packing stops at the caller's limit on nodes", () => {
  expect(Dictionary.fromWords(["abc", "bbc"], { maxNodes: 4 }).size).toBe(2);
  expect(() => Dictionary.fromWords(["abc", "bcd"], { maxNodes: 4 })).toThrow(/too large to pack/);
});

test("with no language, accents are dropped on a board in A–Z and count on any other", () => {
  const dictionary = Dictionary.fromBytes(Dictionary.fromWords(["Får", "far", "fär", "räv"]).toBytes());
  expect(solve(parseBoard("fa-rv"), dictionary).words).toMatchObject([
    { word: "far", spellings: ["far", "fär", "får"] },
    { word: "rav", spellings: ["räv"] },
  ]);
  expect(wordsOn("få-rv", dictionary)).toEqual(["får"]);
});

test("a language sets the order of letters, and folds the board too", () => {
  const dictionary = Dictionary.fromWords(["aó", "año", "ano"], { lang: "es" });
  expect([...dictionary]).toEqual(["ano", "año", "ao"]);
  expect(wordsOn("ÁÑ-ÓX", dictionary)).toEqual(["año", "ao"]);
});
