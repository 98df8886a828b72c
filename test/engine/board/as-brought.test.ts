// Boards as people bring them from spreadsheets, chats and programs.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatBoard, parseBoard } from "../../../src/index.ts";

const BOARD = "OEET-SPAG-JNEL-VERC";
const QU = "SNRT-OIEL-EQuTT-RSAT";
const ROWS = "OEET\nSPAG\nJNEL\nVERC";
const SPACED = "O E E T\nS P A G\nJ N E L\nV E R C";

function read(text) {
  try {
    return formatBoard(parseBoard(text));
  } catch ({ message }) {
    return message;
  }
}

function readsAs(name, cases) {
  describe(name, () => {
    test.each(cases.map((each) => (typeof each === "string" ? [each, BOARD] : each)))("%j is %s", (text, expected) => {
      expect(read(text)).toBe(expected);
    });
  });
}

readsAs("empty cells", [
  ["C\tA\tT\tS\nO\t\t\tE\nR\t\t\tN\nD\tE\tA\tD\n", "CATS-O__E-R__N-DEAD"],
  ["C,A,,\n,T,S,\n,,E,A\n", "CA__-_TS_-__EA"],
  ["C,A\n,T,S\n,,E,A", "CA__-_TS_-__EA"],
  ["C,A,, / ,T,S, / ,,E,A", "CA__-_TS_-__EA"],
  ['"C";"A";""\r\n"";"T";"S"\r\n', "CA_-_TS"],
  ["\tC\tA\t\nT\tS\tO\tE\n\tA\tD\t\n", "_CA_-TSOE-_AD_"],
  [",,,,\n,A,,,\n,,B,,\n,,,C,\n,,,,", "A__-_B_-__C"],
  ["C,A,,T\nO,R,,E\nW,E,,D", "CA_T-OR_E-WE_D"],
  ["C,A,T\n,,\nD,O,G", "CAT-___-DOG"],
  ["C,A,T,O,,E,W,E,D", "CAT-O_E-WED"],
  ["3,3,\nC,Qu,T\nO, ,E\nW,E,D", "CQuT-O_E-WED"],
  ["Week 2,,\nC,A,T\nO,,E\nW,E,D", "CAT-O_E-WED"],
  ["| C | A | T |\n|---|---|---|\n| O |   | E |\n| W | E | D |\n", "CAT-O_E-WED"],
  ["|   | A | T |\n|---|---|---|\n| O | R | E |\n| W | E |   |", "_AT-ORE-WE_"],
  "O,E,E,T\nS,P,A,G\n,,,\nJ,N,E,L\nV,E,R,C",
  "O\t\tE\t\tE\t\tT\nS\t\tP\t\tA\t\tG\nJ\t\tN\t\tE\t\tL\nV\t\tE\t\tR\t\tC",
  "O\tE\tE\tT\n\tS\tP\tA\tG\n\tJ\tN\tE\tL\n\tV\tE\tR\tC",
  ["C,A,T\nO,-,E\nW,E,D", "CAT-O_E-WED"],
  ["C,A,T\nO,R\nW,E,D", "Row 2 has 2 tiles, the others have 3."],
  ["| C | A | T |\n| O | R |\n| W | E | D |", "Row 2 has 2 tiles, the others have 3."],
]);

readsAs("holes written as spaces", [
  [" CA \nTSOE\nRNDE\n AD ", "_CA_-TSOE-RNDE-_AD_"],
  [" CA\nTSOE\nRNDE\n AD\n", "_CA_-TSOE-RNDE-_AD_"],
  ["CATS\nO  E\nR  N\nDEAD", "CATS-O__E-R__N-DEAD"],
  ["cat\no e\nwed", "CAT-O_E-WED"],
  ["  C A\nT S O E\nR   D E\n  A D", "_CA_-TSOE-R_DE-_AD_"],
  ["C  A  T\nQu    E\nW  E  D", "CAT-Qu_E-WED"],
  ["CA  \n TS \n  EA", "CA__-_TS_-__EA"],
  ["CAT \nTSOE\nRNDE", "CAT_-TSOE-RNDE"],
  " OEET\nSPAG \n  JNEL\nVERC",
  ["OEET \nSPA \nJNEL \nVERC", "Row 2 has 3 tiles, the others have 4."],
  ["O E E T\nS P A\nJ N E L\nV E R C", "Row 2 has 3 tiles, the others have 4."],
]);

readsAs("tables and drawings", [
  "| O | E | E | T |\n|:-:|:-:|:--|--:|\n| S | P | A | G |\n| J | N | E | L |\n| V | E | R | C |\n",
  "| | | | |\n|-|-|-|-|\n|**O**|**E**|**E**|**T**|\n|S|P|A|G|\n|J|N|E|L|\n|V|E|R|C|",
  "O | E | E | T\n:-: | :-: | :-: | :-:\nS | P | A | G\nJ | N | E | L\nV | E | R | C",
  "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n|O|E|E|T|\n|S|P|A|G|\n|J|N|E|L|\n|V|E|R|C|",
  "| Col 1 | Col 2 | Col 3 | Col 4 |\n|---|---|---|---|\n|O|E|E|T|\n|S|P|A|G|\n|J|N|E|L|\n|V|E|R|C|",
  ",A,B,C,D\n1,O,E,E,T\n2,S,P,A,G\n3,J,N,E,L\n4,V,E,R,C",
  "   0  1  2  3\n0  o  e  e  t\n1  s  p  a  g\n2  j  n  e  l\n3  v  e  r  c",
  "Row 1: O E E T\nRow 2: S P A G\nRow 3: J N E L\nRow 4: V E R C",
  "1. oeet\n2. spag\n3. jnel\n4. verc",
  "+---------+\n| O E E T |\n| S P A G |\n| J N E L |\n| V E R C |\n+---------+",
  "_________\n|O|E|E|T|\n|S|P|A|G|\n|J|N|E|L|\n|V|E|R|C|\n‾‾‾‾‾‾‾‾‾",
  "╔════╗\n║OEET║\n║SPAG║\n║JNEL║\n║VERC║\n╚════╝",
  ["+---+---+\n| C | A |\n+===+===+\n| Qu|   |\n+---+---+\n", "CA-Qu_"],
  ["┌───┬───┐\n│ C │ A │\n├───┼───┤\n│   │ T │\n└───┴───┘", "CA-_T"],
]);

readsAs("code", [
  '[["o","e","e","t"],["s","p","a","g"],["j","n","e","l"],["v","e","r","c"]]',
  JSON.stringify(
    ROWS.split("\n").map((row) => [...row]),
    null,
    2,
  ),
  JSON.stringify([..."oeetspagjnelverc"]),
  JSON.stringify([..."oeetspagjnelverc"], null, 2),
  "['oeet', 'spag',\n 'jnel', 'verc']",
  'const board = [\n  "o e e t", // top\n  "s p a g",\n  "j n e l",\n  "v e r c",\n];',
  "char[][] board = new char[][] {{'o','e','e','t'}, {'s','p','a','g'},\n{'j','n','e','l'}, {'v','e','r','c'}};",
  "(('o','e','e','t'), ('s','p','a','g'), ('j','n','e','l'), ('v','e','r','c'))",
  "vec![vec!['o','e','e','t'], vec!['s','p','a','g'], vec!['j','n','e','l'], vec!['v','e','r','c']]",
  "[['O' 'E' 'E' 'T']\n ['S' 'P' 'A' 'G']\n ['J' 'N' 'E' 'L']\n ['V' 'E' 'R' 'C']]",
  "[[o, e, e, t], [s, p, a, g], [j, n, e, l], [v, e, r, c]]",
  "[O E E T]\n[S P A G]\n[J N E L]\n[V E R C]",
  "[oeet, spag, jnel, verc]",
  '{"board":"OEET-SPAG-JNEL-VERC","seed":"picnic"}',
  '```json\n{"size": 4, "grid": ["OEET", "SPAG", "JNEL", "VERC"]}\n```',
  ['board = [["a","b"],["c","d"]], words = ["abcb","dcba"]', "AB-CD"],
  ['[["c",""],[null,"qu"]]', "C_-_Qu"],
  ['[["a","b","c"],["d","e"],["f","g","h","i"]]', "Row 2 has 2 tiles, the others have 3."],
]);

readsAs("code fences", [
  `\`\`\`text\n${ROWS}\n\`\`\`\n`,
  `~~~ruby\n${ROWS.toLowerCase()}\n~~~`,
  `\`\`\`diff\n${ROWS}\n\`\`\``,
  `\`\`\`${ROWS}\`\`\``,
  `\`\`\`${ROWS}\n\`\`\``,
  `Here it is:\n\`\`\`plaintext\n${SPACED}\n\`\`\`\nHave fun!`,
  ["```text\npers\nlate\nsind\n```", "PERS-LATE-SIND"],
  ["Look:\n```\nab\ncd\n```\nnice, eh?", "AB-CD"],
  ["```csv\nc,a\n,t\n```", "CA-_T"],
]);

readsAs("sizes and separators", [
  `4\n${ROWS}\n`,
  "4\noeetspagjnelverc",
  `16\n${[..."oeetspagjnelverc"].join("\n")}`,
  `4 4\n${[..."oeetspagjnelverc"].join("\n")}`,
  [..."oeetspagjnelverc"].join("\n"),
  [..."oeetspagjnelverc"].join("-"),
  "o-e-e-t/s-p-a-g/j-n-e-l/v-e-r-c",
  "o-e-e-t s-p-a-g j-n-e-l v-e-r-c",
  "O|E|E|T - S|P|A|G - J|N|E|L - V|E|R|C",
  "o-e-e-t\ns-p-a-g\nj-n-e-l\nv-e-r-c",
  ["p,e,r,s;l,a,t,e;s,i,n,d", "PERS-LATE-SIND"],
  ["s\nn\nr\nt\no\ni\ne\nl\ne\nqu\nt\nt\nr\ns\na\nt", QU],
  ["9x1:abcdefghi", "9x1:ABCDEFGHI"],
  [`5\n${ROWS}`, "The size says 5×5, but the rows make 4×4."],
]);

readsAs("tiles", [
  ["SNRT\nOIEL\nE[Qu]TT\nRSAT", QU],
  ["SNRT\nOIEL\nEQ(u)TT\nRSAT", QU],
  "🇴🇪🇪🇹\n🆂🅿️🅰️🅶\n🅙🅝🅔🅛\nVERC",
  ["snrtoiele(qu)ttrsat", QU],
  ["snrt oiel e{QU}tt rsat", QU],
  ["[S][N][R][T]\n[O][I][E][L]\n[E][Qu][T][T]\n[R][S][A][T]", QU],
  ["[C] [ ]\n[Th] [E]", "C_-ThE"],
  "ＯＥＥＴ\nＳＰＡＧ\nＪＮＥＬ\nＶＥＲＣ",
  "ｏ，ｅ，ｅ，ｔ／ｓ，ｐ，ａ，ｇ／ｊ，ｎ，ｅ，ｌ／ｖ，ｅ，ｒ，ｃ",
  "𝐎𝐄𝐄𝐓 ⓈⓅⒶⒼ 🄹🄽🄴🄻 VERC",
  ["OE?T-SPAG-JNEL-VER?", "OE*T-SPAG-JNEL-VER*"],
  ["oeet spag jnel ver.", "OEET-SPAG-JNEL-VER_"],
]);

readsAs("links", [
  `https://example.org/b/${BOARD}?rules=classic`,
  `http://192.168.1.5/b/${BOARD}`,
  `example.org/b/${BOARD}`,
  `Beat me: https://example.org/play?time=180&board=${BOARD}&beat=12`,
  `See [this](https://example.org/b/${BOARD}).`,
  `Look at https://example.org/b/${BOARD}, it is hard`,
  "http://localhost:8787/api/solve?board=oeet%0Aspag%0Ajnel%0Averc",
  ["https://example.org/b/1x3%3AA%C3%91%2A", "1x3:AÑ*"],
  ["https://example.org/b/QA-BC?qu=1", "QuA-BC"],
  ["a/b/c", "3x1:ABC"],
]);

readsAs("messages", [
  "oeet spag jnel verc.",
  "oeetspagjnelverc!",
  `${BOARD}?`,
  `Try this one!\n\n${SPACED}\n\nI got 14 words.`,
  `Hi\n${ROWS}\nThanks`,
  `Wonderful\nWe played for an hour.\nNobody found much.\nIt was late.\nTry it:\n${ROWS}\nGood luck 😀\nLove, Gran`,
  `hey\n${ROWS.toLowerCase()}\nlol`,
  `Try this one: ${ROWS}`,
  `Anna: look at this\n${ROWS}`,
  `size=4\n${ROWS}`,
  ROWS.replace(/.+/g, "**$&**"),
  SPACED.replace(/.+/g, "* $&"),
  ROWS.replaceAll("\n", "\\n"),
  `Here\n\n${ROWS}`,
  `${ROWS}\nScore: 14`,
  `> ${SPACED.replaceAll("\n", "\n> ")}\n\nwhat did you get?`,
  "[12/03, 18:02] Sam: oeet spag jnel verc",
  `Can you beat ${BOARD}? I got 14.`,
  "We had oeet spag jnel verc yesterday",
  "Board: O E E T / S P A G / J N E L / V E R C",
  "My board is OEETSPAGJNELVERC, and yours?",
  `How about this?\n${BOARD}\nI got 14 words.`,
  ["Try this one!\n CA \nTSOE\nRNDE\n AD \nIt has holes.", "_CA_-TSOE-RNDE-_AD_"],
  ["Try this one!\n\nOEET\nSPA\nJNEL\nVERC\n\nI got 14 words.", "Row 2 has 3 tiles, the others have 4."],
  [
    `Monday's game:\n${ROWS}\nAnd the next day:\nSNRT\nOIEL\nEATT\nRSAT`,
    "The text holds more than one board. Give one at a time.",
  ],
]);

test.each([
  "oeet\nspag\njnel\nver c",
  "D I B N\nA L E O\nL R S T\nTTh A E N",
  "OEET\nSPAG\nJNEL\nVER0",
  "O E E T\nS P A G\nJ N E L\nV E R 7",
  "oeet\nspag\njnel\nver",
])("a mistyped last row is not taken for a message: %j", (text) => expect(read(text)).toMatch(/^Row 4 has/));

test.each(["How are you today?", "That is a misunderstanding, sorry", "See you at 8"])("%j holds no board", (text) => {
  expect(() => parseBoard(text)).toThrow(expect.objectContaining({ code: "bad-board" }));
});

test("the board names the first text that was skipped", () => {
  expect(parseBoard(`${ROWS}\nI got 14 words.`).skippedTitle).toBe("I got 14 words.");
  expect(parseBoard(`Can you beat ${BOARD}?`).skippedTitle).toBe("Can you beat");
});

describe("any board reads the same when it is written as", () => {
  const face = fc.oneof({ arbitrary: fc.constantFrom(..."ABDEHINORSTÉЖ*"), weight: 9 }, fc.constantFrom("Qu", ""));
  const gridOf = ([rows, columns]) =>
    fc.array(fc.array(face, { minLength: columns, maxLength: columns }), { minLength: rows, maxLength: rows });
  // An empty row or column may be a margin, and so is no part of the board.
  const fillsItsFrame = (grid) =>
    grid.every((row) => row.some(Boolean)) && grid[0].every((_, at) => grid.some((row) => row[at]));
  const side = fc.integer({ min: 3, max: 6 });
  const grids = fc.tuple(side, side).chain(gridOf).filter(fillsItsFrame);
  const lines = (grid, write) => grid.map(write).join("\n");
  const spaced = (grid) => lines(grid, (row) => row.map((each) => each || "#").join(" "));
  const canonical = (grid) => grid.map((row) => row.map((each) => each || "_").join("")).join("-");

  test.each([
    ["CSV", (grid) => lines(grid, (row) => row.join(","))],
    ["cells from a spreadsheet", (grid) => `${lines(grid, (row) => `\t${row.join("\t")}`)}\n\t\t\t`],
    [
      "a drawing",
      (grid) => `+---+\n${lines(grid, (row) => `|${row.map((each) => each.padEnd(2)).join("|")}|\n+---+`)}`,
    ],
    ["JSON", (grid) => JSON.stringify(grid, null, 1)],
    ["bracketed tiles", (grid) => lines(grid, (row) => row.map((each) => `[${each}]`).join(""))],
    ["tiles with hyphens", (grid) => spaced(grid).replaceAll(" ", "-").replaceAll("\n", "/")],
    ["a message", (grid) => `Have a look at this:\n\`\`\`text\n${spaced(grid)}\n\`\`\`\nWe found twenty words!`],
    ["a link", (grid) => `See https://example.org/b/${encodeURIComponent(canonical(grid))}?lang=fr`],
  ])("%s", (_, write) => {
    const property = fc.property(grids, (grid) => {
      expect(read(write(grid))).toBe(canonical(grid));
    });
    fc.assert(property, { seed: 2026, numRuns: 60 });
  });
});

test.each([
  ["nl", "IJSBE-RTNE-AKLR-ODEM", "IjSBE-RTNE-AKLR-ODEM"],
  ["nl", "ijsberijeaklrodem", undefined],
  ["nl", "ijsbertneaklrodem", "IjSBE-RTNE-AKLR-ODEM"],
  ["nl", "IJSBE\nRIJE\nAKLR\nODEM", "IjSBE-RIJE-AKLR-ODEM"],
  ["es", "CALLES\nRTNE\nAKLR\nODEM", undefined],
  ["es", "CALLE\nRTNE\nAKLR\nODEM", "CALlE-RTNE-AKLR-ODEM"],
  ["hr", "NJIVA-RTNE-AKLR-ODEM", "NjIVA-RTNE-AKLR-ODEM"],
  ["en", "IJSBE-RTNE-AKLR-ODEM", undefined],
])("in %s, two letters of %j share a die only where that makes the board whole", (lang, text, board) => {
  const read = () => formatBoard(parseBoard(text, { lang }));
  if (board) expect(read()).toBe(board);
  else expect(read).toThrow(expect.objectContaining({ code: "bad-board" }));
});

test.each([
  ["S,T,A,R\nN,O,L,I\nD,E,M,-ED\nC,A,T,S\n", "-ED"],
  ["S T A R\nN O L I\nRE- E M P\nC A T S\n", "RE-"],
  ["S,T,A,R/N,O,L,I/D,E,M,-ING/C,A,T,S", "-ING"],
  ["S,T,A/E,R\nN,O,L,I\nD,E,M,P\nC,A,T,S\n", "A/E"],
  ['[["s","t","a/e"],["n","o","l"],["d","e","m"]]', "a/e"],
])("%j is refused by its tile %s", (text, tile) => {
  expect(() => parseBoard(text)).toThrow(`the tile “${tile}”`);
});

test("a board's file is decoded by its language", () => {
  expect(formatBoard(parseBoard(Uint8Array.of(0xca, 0xce, 10, 0xd2, 0xc0), { lang: "ru" }))).toBe("КО-ТА");
});
