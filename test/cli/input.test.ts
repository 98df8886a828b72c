import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { MAX_LIST_BYTES } from "../../src/engine/limits.ts";
import { BOARD, cliWith, expectRefusal, printed, SOLVED, WORDS } from "./cli.ts";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

const cli = cliWith({
  "windows.txt": utf16(WORDS.toUpperCase().replaceAll("\n", "\r\n")),
  "sheet.csv": '\ufeffFriday night;;;;\r\n"O";"E";"E";"T";\r\nS;P;A;G;\r\nJ;N;E;L;\r\nV;E;R;C;\r\n;;;;\r\n',
  "zero.txt": "OEET\nSPAG\nJNEL\nVER0\n",
  "even.txt": "lean\nopen\nteam\n",
  "table.csv": "open,lean\npager,panel\n",
  "empty.txt": "",
  "huge.txt": "",
  "escape.txt": "clean\n\x1b[2J\x9b\n",
  "folder/inside": "",
});

describe("BOARD", () => {
  test.each(["oeet/spag/jnel/verc", "Oeet, spag, jnel, verc", "oeet–spag–jnel–verc", "oeet/spag/.nel/verc"])(
    "may be the text “%s”",
    async (board) => expect(await cli(["solve", "words.txt", board])).toEqual(printed(SOLVED)),
  );

  test.each([
    `/b/${BOARD.toUpperCase()}`,
    "oeet\nspag\njnel\nverc\nSee board.txt",
    '{"board": "oeet\\nspag\\njnel\\nverc"}',
  ])("%j is no path, though it starts or ends like one", async (board) =>
    expect((await cli(["solve", "words.txt", board])).stdout).toBe(SOLVED),
  );

  test("and DICTIONARY may be saved by Windows or a spreadsheet", async () => {
    const { stdout, stderr } = await cli("solve windows.txt sheet.csv");
    expect(stdout).toBe(SOLVED);
    expect(stderr).toMatch(/^note: .*Friday night/);
  });
});

test.each([["pa"], ["  PA \r\n\r\n"], ["\n\npa\nand more\n"], [utf16("pa\r\n")]])(
  "the prefix on standard input may be %j",
  async (input) => {
    expect(await cli("hint words.txt board.txt", input)).toEqual(printed("g\nn\n"));
  },
);

test.each([
  // Each of the first three would also read as a board with a blocked cell.
  ["solve plain.txt", /plain.txt: There is no such file/],
  ["solve ../ab", /ab: There is no such file/],
  ["solve games/a.csv", /a.csv: There is no such file/],
  ["solve boards/today", /no such file as “boards\/today”, nor is it a board/],
  ["solve nothing board.txt", /nothing: There is no such file/],
  ["solve folder board.txt", /folder: This is a folder/],
  ["solve oeet/spag/jne/verc", /^error: Row 3 has 3 tiles, the others have 4/],
  ["solve words.txt zero.txt", /^error: zero.txt: Row 4 has the digit 0. Did you mean the letter O\?\n$/],
  ["solve empty.txt board.txt", /empty.txt: The word list has no usable word/],
  ["solve empty.txt", /empty.txt: The board is empty/],
  ["solve board.txt words.txt", /board.txt reads as a board. The dictionary comes first/],
  [`solve ${BOARD} words.txt`, /The dictionary comes first/],
  [`hint ${BOARD} pa`, /a prefix after --prefix/],
  ["solve oeet spag jnel verc", /in quotes/],
  ["solve", /Give a board/],
  ["solve - -", /not both/],
  ["hint -", /--prefix/],
  ["check board.txt", /--word/],
  ["solve board.txt --lang xx", /no language “xx”.*en, es, fr/],
  ["solve board.txt --lang ../dictionaries/en", /no language/],
  ["solve words.txt board.txt --lang xx", /^error: There is no language “xx”/],
  ["solve board.txt --rules scrabble", /letters, classic, big, super/],
  ["solve board.txt --min -1", /whole number/],
  ["solve board.txt --distnict", /Did you mean --distinct/],
  ["slove board.txt", /Did you mean solve/],
  ["solve board.txt --column 2", /--column needs a word list/],
  ["solve table.csv board.txt --column 3", /table.csv: There is no column 3/],
  ["roll --size 7", /4, 5, 6/],
])("%s is refused with its cause", async (args, cause) => {
  expectRefusal(await cli(args), cause);
});

test("--column picks the words of a table, to search or to pack", async () => {
  expect((await cli("solve table.csv board.txt")).stderr).toMatch(/^warning: table.csv: .*“column”/);
  expect(await cli("solve table.csv board.txt --column 2")).toEqual(printed("lean\npanel\n"));
  await cli("compile table.csv table.bbd --column 1");
  expect(await cli("solve table.bbd board.txt")).toEqual(printed("open\npager\n"));
});

test("files in the wrong order get a warning even when both can be read", async () => {
  expect((await cli("solve board.txt even.txt")).stderr).toMatch(/^warning: .*The dictionary comes first/);
  expect(await cli("solve even.txt board.txt")).toEqual(printed("lean\nopen\n"));
});

describe("limits", () => {
  test.each([MAX_LIST_BYTES + 1, 2 ** 33])("a file of %i bytes is refused by its size", async (size) => {
    truncateSync(join(cli.cwd, "huge.txt"), size);
    expectRefusal(await cli("solve huge.txt board.txt"), /huge.txt: The file is larger than 64 MiB/);
  });

  test("a stream with no end is cut off", async () => {
    expectRefusal(await cli("solve /dev/zero board.txt"), /larger than 64 MiB/);
    expectRefusal(await cli("hint words.txt board.txt", "a".repeat(1 << 20)), /at most 512 letters/);
  });

  test("a board may have 65,536 cells and no more", async () => {
    expect(await cli("solve words.txt -", "s".repeat(256 ** 2))).toEqual(printed(""));
    expectRefusal(await cli("solve words.txt -", "x".repeat(257 ** 2)), /more than 65,?536 cells/);
  });
});

test.each([
  [["solve", "escape.txt", "board.txt"]],
  [["solve", "escape.txt", "board.txt", "--json"]],
  [["solve", "\x1b[2J.txt"]],
  [["solve", "board.txt", "--\x1b[2J"]],
  [["check", "words.txt", "board.txt", "--word", "a\x1b[2J\x9bb"]],
])("control characters in %j are shown, not sent to the terminal", async (args) => {
  const { stdout, stderr } = await cli(args);
  expect(stdout + stderr).toContain("\\u001b[2");
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("--help and --version answer on standard output", async () => {
  expect(await cli("--version")).toEqual(printed(`${manifest.version}\n`));
  expect(await cli("--help")).toEqual(printed(expect.stringMatching(/solve.*hint.*check.*roll.*compile/s)));
  expect(await cli("hint --help")).toEqual(printed(expect.stringContaining("--prefix")));
  expectRefusal(await cli([]), /Usage/);
});
