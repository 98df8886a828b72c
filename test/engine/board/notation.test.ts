import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCanonical } from "../../../src/engine/board/canonical.ts";
import { formatBoard, parseBoard } from "../../../src/index.ts";
import { encodings } from "../../support/encodings.ts";

const BOARD = "OEET-SPAG-JNEL-VERC";
const canonical = (text, options) => formatBoard(parseBoard(text, options));

function refusalOf(text, options) {
  try {
    return `accepted as ${canonical(text, options)}`;
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

test.each([
  BOARD,
  "oeet/spag/jnel/verc",
  "oeet|spag|jnel|verc",
  "oeet\nspag\njnel\nverc\n",
  "O,E,E,T\nS,P,A,G\nJ,N,E,L\nV,E,R,C",
  "o\te\te\tt\rs\tp\ta\tg\rj\tn\te\tl\rv\te\tr\tc",
  "oeetspagjnelverc",
  "Oeetspagjnelverc ",
  "OEETSPAGJNELVERc",
  "O E E T S P A G J N E L V E R C",
  "oeet spag jnel verc",
  "Oeet, spag, jnel, verc",
  "Oeet–Spag—Jnel‑Verc",
  "oeet\u00a0spag\u202fjnel \u200bverc",
  "4 4\nO E E T\nS P A G\nJ N E L\nV E R C",
  "4×4: oeetspagjnelverc",
  "\ufeff\r\n\r\noeet\r\n\r\nspag\r\njnel\r\nverc\r\n\x1a",
  'sep=;\n"O";"E";"E";"T";;\n"S";"P";"A";"G";;\n"J";"N";"E";"L";;\n"V";"E";"R";"C";;\n;;;;;',
  ",O,E,E,T\n,S,P,A,G\n,J,N,E,L\n,V,E,R,C",
  "| O | E | E | T |\n|---|---|---|---|\n| S | P | A | G |\n| J | N | E | L |\n| V | E | R | C |",
  "```\noeet\nspag\njnel\nverc\n```",
])("%j is the example board", (text) => {
  expect(parseBoard(text)).toEqual({ rows: 4, columns: 4, tiles: [..."oeetspagjnelverc"] });
});

test.each([
  ["3x4:perslatesind", "PERS-LATE-SIND"],
  ["1x4:data", "1x4:DATA"],
  ["d\na\nt\na", "4x1:DATA"],
  ["data", "DA-TA"],
  ["Da-Ta", "DA-TA"],
  ["a", "1x1:A"],
  ["snrtoielequttrsat", "SNRT-OIEL-EQuTT-RSAT"],
  ["snrt oiel equtt rsat", "SNRT-OIEL-EQuTT-RSAT"],
  ["s n r t\no i e l\ne qu t t\nr s a t", "SNRT-OIEL-EQuTT-RSAT"],
  ["quit-equtt-abcd", "QUIT-EQuTT-ABCD"],
  ["quitabcdefghijkl", "QUIT-ABCD-EFGH-IJKL"],
  ["2 2\nQu Qu\nQu Qu", "QuQu-QuQu"],
  ["2x2:quaqub", "QuA-QuB"],
  ["ThE-AnD", "ThE-AnD"],
  ["a#c/d.f/g_i", "A_C-D_F-G_I"],
  ["oe?t/sp*g", "OE*T-SP*G"],
  ["abc/…/ghi", "ABC-___-GHI"],
  ["ёж-ик", "ЁЖ-ИК"],
  ["ca-fe\u0301", "CA-FÉ"],
])("%j is %s", (text, expected) => {
  expect(canonical(text)).toBe(expected);
});

test("the qu option reads each lone Q as Qu", () => {
  expect(canonical("qa-bq", { qu: true })).toBe("QuA-BQu");
  expect(canonical("qa-bq")).toBe("QA-BQ");
});

test.each([
  ["fr", "1x4:MÈRE", "1x4:MERE"],
  ["fr", "1x5:CŒUR", "1x5:COEUR"],
  ["es", "1x3:AN\u0303O", "1x3:AÑO"],
  ["en", "1x3:AÑO", "1x3:ANO"],
  ["de", "1x3:BÄR", "1x3:BAeR"],
  ["de", "1x4:BÄR", "1x4:BAER"],
])("in %s, %s is folded to %s", (lang, text, expected) => {
  expect(canonical(text, { lang })).toBe(expected);
});

test.each(Object.entries(encodings("É,T\r\nÉ,Œ\r\n")))("a file in %s reads like the text", (_, bytes) => {
  expect(canonical(bytes)).toBe("ÉT-ÉŒ");
});

describe("a title", () => {
  test.each([
    ["Sunday's game\noeet\nspag\njnel\nverc", "Sundays game"],
    ["Game\nO E E T\nS P A G\nJ N E L\nV E R C", "Game"],
    ["Round 2,,,\n,,,\nO,E,E,T\nS,P,A,G\nJ,N,E,L\nV,E,R,C", "Round 2"],
    ["My board:\noeetspagjnelverc", "My board:"],
  ])("is skipped above %j", (text, skippedTitle) => {
    expect(parseBoard(text)).toEqual({ ...parseBoard(BOARD), skippedTitle });
  });

  test("is not what a mistyped first row is taken for", () => {
    expect(refusalOf("oee\nspag\njnel\nverc")).toBe("bad-board: Row 1 has 3 tiles, the others have 4.");
    expect(refusalOf("0eet\nspag\njnel\nverc\nabcd")).toMatch(/^bad-board: Row 1 has the digit 0/);
    expect(canonical("game\noeet\nspag\njnel\nverc")).toBe(`GAME-${BOARD}`);
  });
});

test.each([
  [" \n", "The board is empty. Enter its letters row by row."],
  ["oeet-spag-jne-verc", "Row 3 has 3 tiles, the others have 4."],
  ["oeet spag jnell verc", "Row 3 has 5 tiles, the others have 4."],
  ["4 4\noee\ntspag\njnel\nverc", "Row 1 has 3 tiles, the others have 4."],
  ["oeetspagjnelver", "15 letters do not make a square."],
  ["3x4:perslatesin", "A board of 3×4 needs 12 tiles, but this one has 11."],
  ["3 4\nper\nsla\ntes\nind", "The size says 3×4, but the rows make 4×3."],
  ["oeet-spag-jne0-verc", "Row 3 has the digit 0. Did you mean the letter O?"],
  ["oe-<b", "Row 2 has “<”, which is not a letter."],
  ["a b\nc the", "Row 2 has the tile “the”, but a tile holds one or two letters."],
])("%j is refused: %s", (text, cause) => {
  expect(refusalOf(text)).toContain(`bad-board: ${cause}`);
});

test("a board may have 65,536 cells, or as many as the caller allows", () => {
  expect(parseBoard("a".repeat(65_536)).rows).toBe(256);
  expect(refusalOf("a".repeat(257 ** 2))).toBe("too-large: The board has more than 65536 cells.");
  expect(refusalOf("a".repeat(10 ** 7))).toMatch(/^too-large/);
  expect(refusalOf("ABC-DEF-GHI", { maxCells: 8 })).toMatch(/^too-large/);
  expect(refusalOf("ab", { lang: "xx" })).toMatch(/^unknown-language/);
});

test("the canonical form of any board gives that board back", () => {
  const letter = fc.constantFrom(..."abequuqzñéжσßıאב字", "i\u0307", "कि");
  const tile = fc.oneof(
    letter,
    fc.constantFrom(..."quab", "qu", "", "*"),
    fc.tuple(letter, letter).map(([a, b]) => a + b),
  );
  const side = fc.integer({ min: 1, max: 5 });
  const boards = fc.tuple(side, side).chain(([rows, columns]) => {
    const tiles = fc.array(tile, { minLength: rows * columns, maxLength: rows * columns });
    return tiles.map((tiles) => ({ rows, columns, tiles }));
  });
  fc.assert(
    fc.property(boards, (board) => {
      expect(parseBoard(formatBoard(board))).toEqual(board);
      expect(readCanonical(formatBoard(board))).toEqual(board);
    }),
    { seed: 2026, numRuns: 3000 },
  );
});

test.each(["", "oeet-spag", "OEET-SPA", "DATA", "2x2:DA-TA", "1x0:", "0x0:", "A<-BC", "1x2:ABC,D", "A?-BC"])(
  "%j is no canonical form",
  (text) => expect(readCanonical(text)).toBeUndefined(),
);
