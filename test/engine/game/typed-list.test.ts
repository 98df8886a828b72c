import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { accentedSpellings, asOnBoard, foreignLetters } from "../../../src/engine/game/board-spelling.ts";
import { pointsAlone, splitWords } from "../../../src/engine/game/typed-list.ts";
import { findPath } from "../../../src/engine/search/path.ts";
import { parseBoard } from "../../../src/index.ts";
import { READERS } from "../../../src/texts/readers.ts";
import { readListText, replaceWord } from "../../../src/ui/game/list-text.ts";

const TWELVE_POINTS = {
  en: ["12 points", "Total: 12", "score 12", "= 12", "Points: 12", "Total points: 12"],
  fr: ["12 pts", "Total : 12", "Total\u00a0: 12 points"],
  es: ["12 puntos", "12 ptos.", "Suma: 12"],
  de: ["12 Punkte", "12 Pkt.", "Summe: 12", "Gesamt 12"],
  it: ["12 punti", "Totale: 12"],
  nl: ["12 punten", "Totaal: 12"],
  pt: ["12 pontos", "Soma: 12"],
  pl: ["12 punktów", "12 punkty", "12 PUNKTÓW", "Razem: 12"],
  sv: ["12 poäng", "12 p", "Summa: 12", "Totalt 12"],
  da: ["12 point", "I alt: 12"],
  nb: ["12 poeng", "Sum: 12", "Til sammen 12"],
  cs: ["12 bodů", "12 body", "12 b.", "Celkem: 12"],
  ro: ["12 puncte", "12 de puncte", "Scor: 12"],
  hr: ["12 bodova", "12 boda", "Ukupno: 12"],
  ca: ["12 punts", "Total de punts: 12"],
  ru: ["12 очков", "12 очка", "12 баллов", "Итого: 12", "ВСЕГО 12"],
};

describe("points", () => {
  test.each(READERS)("are read as a reader of %s writes them", (reader) => {
    const texts = TWELVE_POINTS[reader];
    expect(texts.map(pointsAlone)).toEqual(texts.map(() => 12));
  });

  test("are not a word with its own points", () => {
    expect(["pager: 12", "body 1", "point 1", "total"].map(pointsAlone)).toEqual(Array(4).fill(undefined));
  });

  test.each([
    ["pager\nlean\nTotal: 3", ["pager", "lean"]],
    ["pager 2\nlean 1\nRazem: 3\n", ["pager", "lean"]],
    ["1. pager\n2. lean\nTotal: 3", ["pager", "lean"]],
    ["pager, lean\n3 punkty", ["pager", "lean"]],
    ["pager: 2\nlean: 1\ntotal: 2", ["pager", "lean", "total"]],
    ["1 pager\n2 point", ["pager", "point"]],
    ["pager body total", ["pager", "body", "total"]],
  ])("summed up below a list are no word: %j", (text, words) => {
    expect(splitWords(text)).toEqual(words);
  });
});

describe("a board with foreign letters", () => {
  const board = parseBoard("ŻÓŁ-ZAW-KOT");

  test("has a key for each", () => {
    expect(foreignLetters(board)).toEqual(["ł", "ó", "ż"]);
    expect(foreignLetters(parseBoard("CA-T*"))).toEqual([]);
  });

  test("gives a word the accents that it needs, and leaves one alone that it spells as typed", () => {
    expect(readListText("Zolw żolw kot koza dom", board).words).toEqual(["zółw", "żółw", "kot", "koza", "dom"]);
    expect(accentedSpellings(board, "zolw")).toEqual(["zółw", "żółw"]);
    expect(asOnBoard(parseBoard("ŻÓ-WŁ"), "zolw")).toBe("żółw");
    expect(asOnBoard(parseBoard("TR-ÆØ"), "trae")).toBe("træ");
    expect(asOnBoard(parseBoard("МО-ЙД"), "мои")).toBe("мои");
  });

  test("offers exactly the spellings that it has a path for", () => {
    const forms = { a: ["a", "ą"], z: ["z", "ź", "ż"], l: ["l", "ł"] };
    const tiles = fc.array(fc.constantFrom(..."aązźżlł"), { minLength: 9, maxLength: 9 });
    const typed = fc.array(fc.constantFrom(..."azl"), { minLength: 1, maxLength: 4 });
    const property = fc.property(tiles, typed, (tiles, letters) => {
      const [board, word] = [{ rows: 3, columns: 3, tiles }, letters.join("")];
      const all = letters.reduce((starts, letter) => starts.flatMap((s) => forms[letter].map((f) => s + f)), [""]);
      const expected = all.filter((each) => each !== word && findPath(board, each));
      expect(accentedSpellings(board, word).sort()).toEqual(expected.sort());
    });
    fc.assert(property, { seed: 1 });
  });

  test("an offer that is taken changes only its own word", () => {
    expect(replaceWord("Zolw, zolwie\nzolw ", "zolw", "żółw")).toBe("żółw, zolwie\nżółw ");
  });
});
