import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Dictionary, parseBoard, solve } from "../../../src/index.ts";

const listingsOf = (dictionary) => [...dictionary].map((word) => dictionary.lookup(word));
const lettersFrom = (first, count) =>
  String.fromCodePoint(...Array.from({ length: count }, (_, index) => first + index));

test.each([
  ["a few letters with accents", "aeéÄs", "de"],
  ["accents and no language", "aeéäs", undefined],
  ["33 letters", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", undefined],
  ["64 letters", lettersFrom(0x4e00, 64), undefined],
  ["65 letters", lettersFrom(0x4e00, 65), undefined],
])("a list with %s comes back whole from the compact form", (_, alphabet, lang) => {
  const word = fc.string({ unit: fc.constantFrom(...alphabet), minLength: 1, maxLength: 6 });
  const entry = fc.record({ word, common: fc.boolean(), offensive: fc.boolean(), basic: fc.boolean() });
  const property = fc.property(fc.array(entry, { maxLength: 900, size: "max" }), (entries) => {
    const dictionary = Dictionary.fromWords([...entries, ...alphabet], { lang });
    const expanded = Dictionary.fromBytes(dictionary.toBytes({ compact: true }));
    expect(Buffer.compare(expanded.toBytes(), dictionary.toBytes())).toBe(0);
    expect(expanded.byteLength).toBe(dictionary.toBytes().length);
  });
  fc.assert(property, { seed: 2026, numRuns: 8 });
});

test("so does an empty list", () => {
  expect([...Dictionary.fromBytes(Dictionary.fromWords([]).toBytes({ compact: true }))]).toEqual([]);
});

test.each([false, true])("a basic word is an everyday one too (compact: %s)", (compact) => {
  const entries = [{ word: "tea", basic: true }, { word: "eat", common: true }, { word: "eta" }];
  const dictionary = Dictionary.fromBytes(Dictionary.fromWords(entries).toBytes({ compact }));
  expect(listingsOf(dictionary)).toEqual([
    { word: "eat", common: true, offensive: false },
    { word: "eta", common: false, offensive: false },
    { word: "tea", common: true, offensive: false, basic: true },
  ]);
  expect(solve(parseBoard("te-ax"), dictionary, { list: "common" }).words).toEqual([
    { word: "eat", points: 3, common: true },
    { word: "tea", points: 3, common: true, basic: true },
  ]);
});

test("open lets other tasks run while it expands a large list", async () => {
  const spell = (number) => [...number.toString(26)].map((digit) => lettersFrom(97 + Number.parseInt(digit, 26), 1));
  const words = Array.from({ length: 1500 }, (_, index) => spell((index + 1) ** 3 * 7919).join(""));
  const bytes = Dictionary.fromWords(words).toBytes({ compact: true });
  let clock = 0;
  vi.spyOn(Date, "now").mockImplementation(() => (clock += 20));
  const pauses = vi.spyOn(globalThis, "setTimeout");
  expect([...(await Dictionary.open(bytes))]).toEqual(words.toSorted());
  expect(pauses.mock.calls.length).toBeGreaterThan(2);
  vi.restoreAllMocks();
});

test("damage is refused, and damage that gets past the checksum still ends in a result or a refusal", () => {
  const bytes = Dictionary.fromWords(["thé", "tea", "teas", "eat", "eats", "sea"]).toBytes({ compact: true });
  const refusal = expect.objectContaining({ code: "dictionary-unavailable" });
  for (let at = 0; at < bytes.length; at++) {
    const changed = bytes.with(at, bytes[at] ^ (1 << (at % 8)));
    expect(() => Dictionary.fromBytes(changed)).toThrow(refusal);
    try {
      solve(parseBoard("te-as"), Dictionary.fromBytes(changed, { verified: true }));
    } catch (error) {
      expect(error).toEqual(refusal);
    }
  }
});
