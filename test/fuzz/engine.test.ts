// Whatever the input, the engine gives a sound result or a typed refusal. `npm run fuzz` makes the long run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { oddText } from "../../scripts/fuzz/odd-texts.ts";
import { check, Dictionary, formatBoard, hint, parseBoard, Refusal, readWordList, solve } from "../../src/index.ts";
import { FUZZ } from "./settings.ts";

const TIMEOUT = 60_000 + 10 * FUZZ.numRuns;

const file = fc.oneof(
  oddText,
  fc
    .tuple(oddText, fc.constantFrom("utf8", "utf16le", "latin1"))
    .map(([text, encoding]) => Buffer.from(text, encoding)),
  fc.uint8Array({ maxLength: 40 }),
);
const lang = fc.constantFrom(undefined, "en", "de", "es");

/** Runs the property, and fails unless the inputs reached both outcomes. */
function fuzz(input, read, inspect) {
  const outcomes = new Set();
  const property = fc.property(input, (value) => {
    let result;
    try {
      result = read(value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message).not.toMatch(/undefined|NaN/);
      outcomes.add("refusal");
      return;
    }
    inspect(result, value);
    outcomes.add("result");
  });
  fc.assert(property, FUZZ);
  expect(outcomes).toEqual(new Set(["result", "refusal"]));
}

const WORDS = ["tea", "eat", "été", "quest", "seat", "east", "ж"];
const dictionary = Dictionary.fromWords(WORDS);

test("the board parser", { timeout: TIMEOUT }, () => {
  fuzz(
    fc.tuple(file, lang),
    ([file, lang]) => parseBoard(file, { lang }),
    (board) => {
      expect(board.tiles).toHaveLength(board.rows * board.columns);
      expect(board).toMatchObject(parseBoard(formatBoard(board)));
      for (const { word } of solve(board, dictionary).words) expect(check(board, dictionary, word).valid).toBe(true);
    },
  );
});

test("the word list reader", { timeout: TIMEOUT }, () => {
  fuzz(
    fc.tuple(file, lang, fc.constantFrom(undefined, undefined, 1, 2)),
    ([file, , column]) => readWordList(file, { column }),
    ({ words }, [, lang]) => {
      const packed = Dictionary.fromWords(words, { lang });
      for (const word of words) {
        const listing = packed.lookup(word);
        expect(listing.spellings ?? [listing.word]).toContain(word);
      }
    },
  );
});

const bytes = dictionary.toBytes();
const damage = fc
  .tuple(
    fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255)), { maxLength: 6 }),
    fc.oneof({ arbitrary: fc.constant(bytes.length), weight: 9 }, fc.nat(bytes.length)),
  )
  .map(([changes, length]) => changes.reduce((copy, [at, value]) => copy.with(at, value), bytes).slice(0, length));

test("Dictionary.fromBytes never yields wrong words", { timeout: TIMEOUT }, () => {
  fuzz(damage, Dictionary.fromBytes, (opened) => expect([...opened]).toEqual([...dictionary]));
});

test("damage that gets past the checksum still ends in a result or a refusal", { timeout: TIMEOUT }, () => {
  const boards = ["TEA-SQuE-ATS", "EEE-EEE-TTA", "ЖÉ-TÉ", "teas".repeat(25)].map((text) => parseBoard(text));
  const useUnchecked = (damaged) => {
    const opened = Dictionary.fromBytes(damaged, { verified: true });
    const answers = boards.map((board) => [
      solve(board, opened),
      hint(board, opened, "t"),
      check(board, opened, "tea"),
    ]);
    return { words: [...opened], size: opened.size, answers };
  };
  fuzz(damage, useUnchecked, ({ words, size }) => expect(words).toHaveLength(size));
});
