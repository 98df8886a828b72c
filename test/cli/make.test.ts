import { expect, test } from "vitest";
import { workbookOf } from "../support/workbook.ts";
import { cliWith, expectRefusal } from "./cli.ts";

const workbook = workbookOf([
  ["English", "French"],
  ["cat", "le chat"],
  ["blackberry, mulberry", "la mûre"],
]);
const cli = cliWith({
  "week.txt": "pomme\r\npoire\r\ncafé\r\n",
  "week.xlsx": workbook,
  "cut.xlsx": workbook.subarray(0, 300),
  "pairs.csv": "cat,le chat\ndog,le chien\n",
  "latin2.txt": Buffer.from("\xb9uma\n", "latin1"),
});

test("make gives one board for the same words from a file or split by commas", async () => {
  const listed = await cli("make pomme,poire,café --lang fr --seed 9");
  const { board, words, missing } = JSON.parse((await cli("make week.txt --lang fr --seed 9 --json")).stdout);
  expect(listed).toEqual({ status: 0, stdout: `${board}\n`, stderr: "" });
  expect([words.map(({ word }) => word), missing]).toEqual([["pomme", "poire", "cafe"], []]);
});

test("make names the words that do not fit, and those that tiles cannot spell", async () => {
  const { stderr } = await cli("make cat,internationalization --size 4 --seed 1");
  expect(stderr).toBe("warning: No room for internationalization. --size 5 holds them all.\n");
  expect((await cli("make cat,h2o --json")).stderr).toMatch(/Skipped 1 entry.*“h2o”/);
  expectRefusal(await cli("make h2o"), /no usable word/);
});

test("make reads a workbook, and keeps each word's clue", async () => {
  const { words } = JSON.parse((await cli("make week.xlsx --lang fr --json")).stdout);
  expect(words).toMatchObject([
    { word: "chat", written: "le chat", clue: "cat" },
    { word: "mure", written: "la mûre", clue: "blackberry, mulberry" },
  ]);
  expectRefusal(await cli("make cut.xlsx --lang fr"), /cut.xlsx: The workbook is damaged/);
});

test("every command reads a list by its language, or in the encoding that is named", async () => {
  expect((await cli("solve pairs.csv 1x7:CHATDOG --lang fr")).stdout).toBe("chat\n");
  expectRefusal(await cli("solve latin2.txt 1x4:ŠUMA --lang hr"), /windows-1250.*UTF-8/);
  expect((await cli("solve latin2.txt 1x4:ŠUMA --lang hr --encoding iso-8859-2")).stdout).toBe("šuma\n");
});

test("roll --date gives a board of that day's seeds", async () => {
  expect(JSON.parse((await cli("roll --date 2027-03-09 --json")).stdout).seed).toMatch(/^2027-03-09/);
  expectRefusal(await cli("roll --date 2027-02-30"), /“2027-02-30” is not a date/);
});
