// Whatever the input, the engine gives a sound result or a typed refusal. `npm run fuzz` makes the long run.
import fc from "fast-check";
import { expect, test } from "vitest";
import { check, Dictionary, formatBoard, hint, parseBoard, Refusal, readWordList, solve } from "../../src/index.ts";
import { attempt } from "../../src/refusal.ts";

const numRuns = Number(process.env.FUZZ_RUNS ?? 2000);
const TIMEOUT = 60_000 + 10 * numRuns;

const PIECES = [
  ..."aaeeqquuQQUEStT__#.  \t\n\n\r,,;--/|:x×0145\"'“é\u0301ßİıΣςñÄœжא字\u00a0\ufeff\u200b\u2014…\0\ud800",
  ...["😀", "Qu", "2x2:", "3 3\n", "oeet", "Title\n", "sep=;\n", "abc\ndef\nghi", "999999999x999999999:"],
  ...[..."*?[](){}=+>!│─Ｏ𝐎ם", "[Qu]", "```", "```text\n", '["a","b"]', "null", "4\n", "1. ", "Try it!\n", "|:-:|"],
  ...["x.org/b/", "?board=", "%0A", "%", "Word,Translation\n", "a/S\n", "# ", " - ", '{"a":'],
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 24 }),
  fc.string({ unit: fc.constantFrom(..."aqQuUéß_-, \n"), maxLength: 12 }),
  fc.string({ unit: "binary" }),
);
const file = fc.oneof(
  text,
  fc.tuple(text, fc.constantFrom("utf8", "utf16le", "latin1")).map(([text, encoding]) => Buffer.from(text, encoding)),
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
  fc.assert(property, { seed: 2026, numRuns });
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

// Each piece is repeated to fill a text. Work that grew with the square of that would take hundreds of times as long.
const PUMPED_LENGTH = 24_000;
const piece = fc.constantFrom(...PIECES, "\u0301\u0323");
const pumped = fc.tuple(text, fc.string({ unit: piece, minLength: 1, maxLength: 3 }), piece);
const spellings = Array.from({ length: PUMPED_LENGTH / 4 }, (_, n) =>
  [..."0123456"].map((at) => "aáàâ"[(n >> (2 * at)) & 3]).join(""),
);
const COSTLY = [
  ["cat", "\r", "dog"],
  ["cat\na", "\u0301\u0323", ""],
  [spellings.join("\n"), "\n", ""],
];

function cpuTime(job) {
  const start = process.cpuUsage();
  attempt(job);
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

test.each([
  ["a board", (text) => parseBoard(text)],
  ["a list", (text) => Dictionary.fromWords(readWordList(text).words)],
])("%s takes time in step with its length", { timeout: TIMEOUT }, (_, read) => {
  const isLinear = ([start, unit, end]) => {
    const time = (share) => {
      const text =
        start.slice(0, start.length * share + 100) + unit.repeat((PUMPED_LENGTH * share) / unit.length) + end;
      return cpuTime(() => read(text));
    };
    // Most texts are plainly quick. The others are timed again at an eighth of the length, as often as noise requires.
    return time(1) < 40_000 || [1, 2, 3].some(() => time(1) < 24 * time(1 / 8));
  };
  fc.assert(fc.property(pumped, isLinear), {
    seed: 2026,
    numRuns: COSTLY.length + numRuns / 100,
    examples: COSTLY.map((each) => [each]),
    endOnFailure: true,
  });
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
