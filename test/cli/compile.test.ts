import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliWith, expectRefusal, printed, SOLVED, WORDS } from "./cli.ts";

test("a packed file solves as its list does, and can be compiled again", async () => {
  const cli = cliWith();
  expect((await cli("compile - words.bbd", "other")).stderr).toBe("Packed 1 word into words.bbd.\n");
  expect(await cli("compile words.txt words.bbd")).toMatchObject({ status: 0, stdout: "" });
  expect(await cli("solve words.bbd board.txt")).toEqual(printed(SOLVED));
  expect(readdirSync(cli.cwd)).toEqual(["board.txt", "words.bbd", "words.txt"]);
});

test("a packed file brings its own language", async () => {
  const cli = cliWith({ "german.txt": "Bär" });
  await cli("compile german.txt german.bbd --lang de");
  expect(await cli("solve german.bbd 1x4:BÄR")).toEqual(printed("bär\n"));
  expect(JSON.parse((await cli("solve german.bbd 1x4:BAER --json")).stdout).lang).toBe("de");
  expectRefusal(await cli("solve german.bbd 1x4:BAER --lang fr"), /german.bbd was compiled with --lang de/);
});

test("a slip in the arguments overwrites nothing", async () => {
  const cli = cliWith();
  await cli("compile words.txt words.bbd");
  expectRefusal(await cli("compile words.bbd words.txt"), /packed already. The word list comes first/);
  expectRefusal(await cli("compile words.txt words.txt"), /words.txt exists/);
  expectRefusal(await cli("compile words.txt nowhere/words.bbd"), /nowhere\/words.bbd: There is no such file/);
  expectRefusal(await cli("solve board.txt words.bbd"), /is a packed dictionary, not a board.*comes first/);
  expect(readFileSync(join(cli.cwd, "words.txt"), "utf8")).toBe(WORDS);
});

test.each([
  ["cut short", (bytes) => bytes.subarray(0, -8), /cut short/],
  ["changed", (bytes) => bytes.map((byte, index) => (index === bytes.length - 9 ? byte ^ 1 : byte)), /damaged/],
  ["of a later version", (bytes) => bytes.map((byte, index) => (index === 4 ? 99 : byte)), /version 99/],
])("a packed file that is %s is refused, and left as it is", async (_, damage, cause) => {
  const cli = cliWith();
  const file = join(cli.cwd, "words.bbd");
  await cli("compile words.txt words.bbd");
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expectRefusal(await cli("solve words.bbd board.txt"), cause);
  expectRefusal(await cli("compile words.txt words.bbd"), /words.bbd exists/);
  expect(readFileSync(file)).toEqual(damaged);
});
