import { expect, test } from "vitest";
import { cliWith, expectRefusal } from "./cli.ts";

const cli = cliWith({ "week.txt": "pomme\r\npoire\r\ncafé\r\n" });

test("make gives one board for the same words from a file or split by commas", async () => {
  const listed = await cli("make pomme,poire,café --lang fr --seed 9");
  const { board, words, missing } = JSON.parse((await cli("make week.txt --lang fr --seed 9 --json")).stdout);
  expect(listed).toEqual({ status: 0, stdout: `${board}\n`, stderr: "" });
  expect([words.map(({ word }) => word), missing]).toEqual([["pomme", "poire", "cafe"], []]);
});

test("make names the words that do not fit, and refuses one that tiles cannot spell", async () => {
  const { stderr } = await cli("make cat,internationalization --size 4 --seed 1");
  expect(stderr).toBe("warning: No room for internationalization. --size 5 holds them all.\n");
  expectRefusal(await cli("make cat,h2o"), /“h2o” cannot go on a board/);
});

test("roll --date gives a board of that day's seeds", async () => {
  expect(JSON.parse((await cli("roll --date 2027-03-09 --json")).stdout).seed).toMatch(/^2027-03-09/);
  expectRefusal(await cli("roll --date 2027-02-30"), /“2027-02-30” is not a date/);
});
