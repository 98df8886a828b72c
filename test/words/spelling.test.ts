import { expect, test } from "vitest";
import { check, hint, parseBoard, solve } from "../../src/index.ts";
import { built } from "./built.ts";

const found = (lang, board) => solve(parseBoard(board, { lang }), built(lang)).words;
const written = (lang, board) => found(lang, board).flatMap(({ word, spellings }) => spellings ?? [word]);

test.each([
  ["fr", "1x4:MERE", "mère"],
  ["fr", "1x5:COEUR", "cœur"],
  ["es", "1x3:AÑO", "año"],
  ["es", "1x7:CANCION", "canción"],
  ["es", "1x8:PINGUINO", "pingüino"],
  ["de", "1x7:STRASSE", "Straße"],
  ["de", "1x4:BAER", "Bär"],
  ["de", "1x7:BAHNHOF", "Bahnhof"],
  ["it", "1x5:CITTA", "città"],
  ["it", "1x5:PESCE", "pesce"],
  ["nl", "1x6:IDEEEN", "ideeën"],
  ["pt", "1x4:MACA", "maçã"],
  ["ca", "1x4:CAÇA", "caça"],
  ["ca", "1x7:COLLEGI", "col·legi"],
  ["sv", "1x3:IDE", "idé"],
  ["da", "1x4:ÆBLE", "æble"],
  ["nb", "1x3:SNØ", "snø"],
  ["pl", "1x4:ŻÓŁW", "żółw"],
  ["cs", "1x3:KŮŇ", "kůň"],
  ["ro", "1x4:ȚARĂ", "țară"],
  ["hr", "1x3:ĐAK", "đak"],
  ["ru", "1x4:ЕЛКА", "ёлка"],
])("in %s, %s spells %s", (lang, board, spelling) => {
  expect(written(lang, board)).toContain(spelling);
});

test("cote is one word with four spellings", () => {
  const words = found("fr", "1x4:COTE").filter(({ word }) => word === "cote");
  expect(words.map(({ spellings }) => spellings)).toEqual([["cote", "coté", "côte", "côté"]]);
});

test("Ñ is a letter of its own, after N", () => {
  expect(written("es", "1x3:AÑO")).not.toContain("ano");
  expect(written("es", "1x3:ANO")).not.toContain("año");
  const words = found("es", "AÑN-JOT").map(({ word }) => word);
  expect(words.filter((word) => ["ajo", "año"].includes(word))).toEqual(["ajo", "año"]);
  const { letters } = hint(parseBoard("NOÑ-SAP", { lang: "es" }), built("es"), "a", { list: "all" });
  expect(letters.map(({ letter }) => letter).join("")).toMatch(/nñ.*p/);
});

test.each([
  ["de", "1x4:BAER", ["Bär", "baer", "BÄR", "Ba\u0308r"]],
  ["de", "1x7:STRASSE", ["Straße", "strasse", "STRAẞE"]],
  ["fr", "1x5:COEUR", ["cœur", "coeur", "CŒUR"]],
  ["es", "1x3:AN\u0303O", ["año", "an\u0303o", "AÑO"]],
  ["nl", "1x3:IJS", ["ijs", "ĳs", "IJs"]],
  ["ca", "1x7:COLLEGI", ["col·legi", "collegi", "coŀlegi", "COL·LEGI"]],
  ["ro", "1x4:ŢARĂ", ["țară", "ţară", "ŢARĂ", "t\u0326ara\u0306"]],
  ["hr", "1x5:LJUDI", ["ljudi", "ǉudi"]],
  ["ru", "1x4:ЁЛКА", ["ёлка", "елка", "е\u0308лка"]],
  ["ru", "1x5:ЧАЙКА", ["чайка", "ча\u0301йка", "чаи\u0306ка"]],
])("in %s on %s, checking any of %j is the same", (lang, board, typed) => {
  const [first, ...others] = typed.map((word) => check(parseBoard(board, { lang }), built(lang), word));
  expect(first.valid).toBe(true);
  for (const other of others) expect(other).toEqual(first);
});

test.each([
  ["sv", "får", "far"],
  ["pl", "łaska", "laska"],
  ["cs", "být", "byt"],
  ["ca", "caça", "caca"],
  ["ro", "față", "fata"],
  ["ru", "мой", "мои"],
])("in %s, %s and %s take different tiles", (lang, word, other) => {
  expect([word, other].map((each) => built(lang).lookup(each).word)).toEqual([word, other]);
});

test("Dutch accents of stress are no spellings", () => {
  expect(built("nl").lookup("wel").spellings).toBeUndefined();
  expect(built("nl").lookup("een").spellings).toEqual(["een", "één"]);
});
