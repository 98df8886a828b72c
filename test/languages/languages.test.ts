import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { meaningsLicenceText } from "../../scripts/meanings/licence.ts";
import { ROOT } from "../../scripts/paths.ts";
import { recipeOf } from "../../scripts/words/recipes.ts";
import { diceOf, roll } from "../../src/engine/game/dice.ts";
import { SIZES } from "../../src/engine/game/sizes.ts";
import { BLOCKED, tally } from "../../src/index.ts";
import { CREDITS } from "../../src/languages/credits.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { built } from "../words/built.ts";

const FAIR_MEDIAN = { 4: 20, 5: 50, 6: 100 };
/** The more letters there are, the fewer words they spell by chance. Casual rolls make up for it by rolling again. */
const WIDE_ALPHABET = { letters: 32, median: { 4: 12, 5: 30, 6: 60 } };

describe.each(LANGUAGES)("the dice of $code", ({ code, alphabet }) => {
  test.each(SIZES)("for size %i fill the board, with six faces of its letters each", (size) => {
    const dice = diceOf(code, size);
    expect(dice.map((die) => die.length)).toEqual(Array(size * size).fill(6));
    const letters = dice.flat().flatMap((face) => (face === BLOCKED ? [] : [...face]));
    expect(letters.filter((letter) => !alphabet.includes(letter))).toEqual([]);
  });

  test.each(SIZES)("for size %i mostly roll a fair number of everyday words", (size) => {
    const countOn = (seed) =>
      tally(roll({ seed: `${seed}`, size, lang: code }), built(code), { list: "common", min: 3 });
    const counts = Array.from({ length: 201 }, (_, seed) => countOn(seed).count).sort((a, b) => a - b);
    const fair = alphabet.length >= WIDE_ALPHABET.letters ? WIDE_ALPHABET.median : FAIR_MEDIAN;
    expect(counts[100]).toBeGreaterThanOrEqual(fair[size]);
  });
});

test("no recipe reaches a bundle of the library", async () => {
  const entryPoints = [join(ROOT, "src/index.ts")];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, format: "esm", charset: "utf8" });
  const bundle = outputFiles[0].text;
  for (const { code, name } of LANGUAGES) {
    expect(bundle).toContain(name);
    const { frequencies, block } = await recipeOf(code);
    for (const part of [frequencies, block]) expect(bundle).not.toContain(part.trim());
  }
});

test("the notice names each source, with its licence", () => {
  const notice = readFileSync(join(ROOT, "NOTICE.md"), "utf8");
  for (const { url, licence } of CREDITS) {
    expect(notice.split("\n").find((line) => line.includes(url))).toContain(licence);
  }
});

test("the meanings have their licences", () => {
  const text = meaningsLicenceText();
  expect(text).toContain("WordNet 3.1 Copyright 2011 by Princeton University");
  expect(text).toContain("UNICODE LICENSE");
});
