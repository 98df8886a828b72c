import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { touches } from "../../../src/engine/board/board.ts";
import { fitWords } from "../../../src/engine/game/make/fit-words.ts";
import { SeededRandom } from "../../../src/engine/game/random.ts";
import { check, Dictionary, formatBoard, makeBoard, makePack, parseBoard, solve } from "../../../src/index.ts";

const WEEK = ["pomme", "poire", "fraise", "pain", "lait", "fromage", "eau", "café"];
const spelled = (board, path) => path.map((cell) => board.tiles[cell]).join("");

describe("makeBoard", () => {
  test("every word lies along its path and passes check, on a full board that reads back", () => {
    const word = fc.string({ unit: fc.constantFrom(..."aelnqrstu"), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 1, maxLength: 5 }), fc.string(), (given, seed) => {
        const { board, words, missing } = makeBoard(given, { seed, size: 5 });
        expect([words.map(({ word }) => word), missing]).toEqual([given, []]);
        expect(board.tiles).not.toContain("");
        expect(parseBoard(formatBoard(board))).toEqual(board);
        for (const { word, path } of words) {
          expect(spelled(board, path)).toBe(word);
          expect(new Set(path).size).toBe(path.length);
          expect(path.slice(1).every((cell, place) => touches(board, path[place], cell))).toBe(true);
          expect(check(board, Dictionary.fromWords(given), word).valid).toBe(true);
        }
      }),
      { seed: 15, numRuns: 60 },
    );
  });

  test("one seed gives one board, and the answer names a seed that gives it again", () => {
    const first = makeBoard(WEEK, { lang: "fr", size: 5 });
    expect(makeBoard(WEEK, { lang: "fr", size: 5, seed: first.seed })).toEqual(first);
    const [a, b] = ["a", "b"].map((seed) => makeBoard(WEEK, { lang: "fr", size: 5, seed }).board);
    expect(a).not.toEqual(b);
  });

  test("takes the smallest size that holds them all", () => {
    expect(makeBoard(["cat", "dog"], { seed: "1" }).board.rows).toBe(4);
    expect(makeBoard(["abcdefghi", "jklmnopq"], { seed: "1" }).board.rows).toBe(5);
    expect(makeBoard(["abcdefghijklm", "nopqrstuvwxyz"], { seed: "1" })).toMatchObject({
      board: { rows: 6 },
      missing: [],
    });
  });

  test("names what does not fit as it was given, and the size that holds it all", () => {
    const given = ["Bär", "Geschwindigkeitsmesser"];
    const small = makeBoard(given, { size: 4, lang: "de", seed: "1" });
    expect(small).toMatchObject({
      words: [{ word: "baer", spellings: ["Bär"] }],
      missing: ["Geschwindigkeitsmesser"],
      fitsOn: 5,
    });
    expect(makeBoard(given, { size: 5, lang: "de", seed: "1" }).missing).toEqual([]);
    const hopeless = makeBoard(["cat", "a".repeat(37)], { seed: "1" });
    expect([hopeless.words.length, hopeless.missing.length, hopeless.fitsOn]).toEqual([1, 1, undefined]);
  });

  test("a word may take every cell", () => {
    expect(makeBoard(["responsibilities"], { size: 4, seed: "1" }).missing).toEqual([]);
  });

  test("words that tiles spell alike are one, and other scripts fill up with their own letters", () => {
    expect(makeBoard([" pêche", "péché", ""], { lang: "fr" }).words).toMatchObject([
      { word: "peche", spellings: ["pêche", "péché"] },
    ]);
    expect(makeBoard(["γάτα"]).board.tiles.join("")).toMatch(/^\p{Script=Greek}{16}$/u);
  });

  test("an entry keeps how it is written and its clue, and those that are spelled alike keep both", () => {
    const entries = [{ word: "pêche", written: "la pêche", clue: "peach" }, { word: "péché", clue: "sin" }, "eau"];
    expect(makeBoard(entries, { lang: "fr" }).words.map(({ written, clue }) => [written, clue])).toEqual([
      ["la pêche", "peach; sin"],
      [undefined, undefined],
    ]);
  });

  test("words that cannot fit end the search early, and no search passes its budget by much", () => {
    const fit = (words, steps) =>
      fitWords(
        words.map((word) => [...word]),
        4,
        new SeededRandom("1"),
        () => undefined,
        steps,
      );
    const crowded = fit([...WEEK, "banane", "tomate", "jambon", "citron"], Number.POSITIVE_INFINITY);
    expect(crowded.paths.size).toBeGreaterThan(2);
    expect(crowded.steps).toBeLessThan(2_010_000);
    // The A would need ten neighbours.
    const { steps } = fit([..."bcdefghijk"].map((letter) => `a${letter}`).concat("lmnop"), 100_000);
    expect(steps).toBeGreaterThanOrEqual(100_000);
    expect(steps).toBeLessThan(110_000);
  });

  test("a pack has every word once, and names those that no board of its size holds", () => {
    const word = fc.string({ unit: fc.constantFrom(..."abcdeeilmnorstu"), minLength: 2, maxLength: 9 });
    fc.assert(
      fc.property(fc.uniqueArray(word, { minLength: 1, maxLength: 30, size: "max" }), (given) => {
        const pack = [...makePack([...given, "a".repeat(26)], { seed: "1", size: 5 })];
        expect(pack.flatMap(({ words }) => words.map(({ word }) => word)).sort()).toEqual(given.toSorted());
        expect(pack.flatMap(({ missing }) => missing)).toEqual(["a".repeat(26)]);
        for (const { board, words } of pack)
          for (const { word, path } of words) expect(spelled(board, path)).toBe(word);
      }),
      { seed: 22, numRuns: 6 },
    );
    expect([...makePack(WEEK, { lang: "fr", seed: "1" })]).toHaveLength(1);
    const many = Array.from({ length: 201 }, (_, index) => "a".repeat(index + 1));
    expect(() => [...makePack(many, { seed: "1" })]).toThrow("201 words are too many for one pack");
  });

  test("no offensive word can be spelled, unless a given word holds it", () => {
    const offensive = ["tea", "eat", "set", "ten", "net", "rat", "sir", "no", "ale", "ear", "its"];
    const dictionary = Dictionary.fromWords(offensive.map((word) => ({ word, offensive: true })));
    const given = ["stare", "learn", "noise"];
    const spellable = (options) =>
      new Set(
        Array.from({ length: 15 }, (_, seed) => makeBoard(given, { seed: `${seed}`, size: 5, ...options })).flatMap(
          ({ board, missing }) => [...missing, ...solve(board, dictionary).words.map(({ word }) => word)],
        ),
      );
    // "rat" is in "stare" backwards.
    expect(spellable({ dictionary })).toEqual(new Set(["ear", "no", "rat"]));
    expect(spellable({})).toEqual(new Set(offensive));
  });

  test.each([
    [[], {}, "bad-parameter", "Give at least one word"],
    [[" "], {}, "bad-parameter", "Give at least one word"],
    [["cat", "h2o"], {}, "bad-parameter", "“h2o” cannot go on a board"],
    [["ice cream"], {}, "bad-parameter", "“ice cream” cannot go on a board"],
    [Array.from({ length: 1000 }, (_, index) => "a".repeat(index + 1)), {}, "too-large", "1000 words are too many"],
    [["a".repeat(513)], {}, "too-large", "at most 512 letters"],
    [[{ word: "cat", clue: "x".repeat(81) }], {}, "too-large", "80"],
    [["cat"], { size: 7 }, "bad-parameter", "“size” cannot be “7”"],
    [["cat"], { lang: "xx" }, "unknown-language", "no language “xx”"],
  ])("bad input %# is refused with its cause", (words, options, code, cause) => {
    expect(() => makeBoard(words, options)).toThrow(
      expect.objectContaining({ code, message: expect.stringContaining(cause) }),
    );
  });
});
