import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { addMissingWords } from "../../scripts/words/additions.ts";
import { deriveDice } from "../../scripts/words/dice.ts";
import { entriesOf } from "../../scripts/words/entries.ts";
import { Hunspell } from "../../scripts/words/hunspell.ts";
import { matcher } from "../../scripts/words/patterns.ts";
import { readLists } from "../../scripts/words/recipes.ts";
import { Vocabulary } from "../../scripts/words/vocabulary.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { scratch } from "../support/scratch.ts";

const AFFIXES = `SET UTF-8
NEEDAFFIX !
COMPOUNDBEGIN +
SFX S Y 2
SFX S 0 s [^l]
SFX S al aux al
SFX V Y 4
SFX V er e er
SFX V er ons er
SFX V er é/S er
SFX V er e-t-il er
PFX R Y 1
PFX R 0 re .`;

const hunspell = (entries, affixes = AFFIXES) =>
  join(scratch({ "words.dic": `0\n${entries.replaceAll(" ", "\n")}`, "words.aff": affixes }), "words.dic");

/** The entries of a French recipe whose source is in Hunspell's notation, unless the recipe names its own. */
function entries(source, recipe = {}, frequent = "") {
  const frequencies = join(scratch({ frequent }), "frequent");
  const whole = { sources: [{ file: hunspell(source) }], frequencies, ...recipe };
  const vocabulary = new Vocabulary(
    requireLanguage("fr"),
    recipe.compounds ? { ...whole, compounds: frequencies } : whole,
  );
  addMissingWords(vocabulary);
  return [...entriesOf(vocabulary)];
}
const wordsOf = (...args) => entries(...args).map(({ word }) => word);
const flagged = (flag, ...args) => entries(...args).flatMap((entry) => (entry[flag] ? entry.word : []));

/** Makes the words after it rank this low. */
const filler = (count) => "x ".repeat(count);

test.each([
  ["cat", ["cat"], ["cats", "scat"]],
  ["cat*", ["cat", "cats"], ["scat"]],
  ["*cat", ["cat", "scat"], ["cats"]],
  ["*cat*", ["cat", "scatter"], ["cut"]],
  ["c*t", ["ct", "coat"], ["coats", "scat"]],
  ["cat(|s|ty) dog(s|g*)", ["cat", "catty", "dogs", "doggy"], ["catt", "dog", "hotdogs"]],
  ["", [], ["", "cat"]],
])("the patterns %j match %j and not %j", (list, hits, misses) => {
  expect([...hits, ...misses].filter(matcher(list))).toEqual(hits);
});

describe("a Hunspell dictionary", () => {
  const formsOf = (...args) =>
    [...new Hunspell(hunspell(...args)).families()].map(({ forms }) => forms.sort().join(" "));

  test("gives each lemma the forms whose conditions it meets", () => {
    expect(formsOf("chat/S cheval/S vite")).toEqual(["chat chats", "cheval chevaux", "vite"]);
  });
  test("combines a prefix and two suffixes, and leaves out forms with a hyphen and stems that need an affix", () => {
    expect(formsOf("lier/VR lav/S!")).toEqual(["lie lier lions lié liés relie relier relions relié reliés", "lavs"]);
  });
  test("may give a prefix and a suffix one flag", () => {
    expect(formsOf("lu/A", "SFX A Y 1\nSFX A 0 s .\nPFX A Y 1\nPFX A 0 re .")).toEqual(["lu lus relu relus"]);
  });
  test.each([
    ["FLAG long\nSFX Aa Y 1\nSFX Aa 0 s .", "chat/BbAa"],
    ["FLAG num\nSFX 12 Y 1\nSFX 12 0 s .", "chat/1,12"],
    ["AF 2\nAF B\nAF A\nSFX A Y 1\nSFX A 0 s .", "chat/2"],
  ])("reads flags as %j sets them", (affixes, entry) => expect(formsOf(entry, affixes)).toEqual(["chat chats"]));
});

describe("the words", () => {
  test("are without names, acronyms, letters, abbreviations and roman numerals, unless added", () => {
    const source = "chat Paris ONU kPa b km xiv dix l'eau a-t-il αβ";
    expect(wordsOf(source)).toEqual(["chat"]);
    expect(wordsOf(source, { add: "dix à", remove: "ch*" })).toEqual(["dix", "à"]);
  });

  test("are without brands in any form, and numerals that affixes make", () => {
    expect(wordsOf("chat/S persil/S", { brands: "persil" })).toEqual(["chat", "chats"]);
    const file = hunspell("ci/I", "SFX I Y 2\nSFX I 0 i .\nSFX I 0 el .");
    expect(wordsOf("", { sources: [{ file }] }, "ciel")).toEqual(["ci", "ciel"]);
  });

  test("are without the bound forms of the lemmas that have them", () => {
    const file = hunspell("poder/V ramo/S", "SFX V Y 2\nSFX V r mo r\nSFX V r mos r\nSFX S Y 1\nSFX S 0 s .");
    const bound = { lemmas: "er", whole: { mo: "mos" } };
    expect(wordsOf("", { sources: [{ file }], bound })).toEqual(["poder", "podemos", "ramo", "ramos"]);
  });

  test("that are short need another list's word or a regular form, where the recipe asks for it", () => {
    const lists = [join(scratch({ list: "eau" }), "list")];
    const confirmation = { maxLetters: 4, lists, regular: { "(.)s?": "$1" } };
    expect(wordsOf("eau the mal/S souvent", { confirmation })).toEqual(["eau", "mal", "souvent"]);
  });

  test("of a list read the same with a BOM, Windows line ends and decomposed accents", () => {
    const file = join(scratch({ words: "\ufeffe\u0301te\u0301\r\n\r\nchat\r\n" }), "words");
    expect(wordsOf("", { sources: [{ file }] })).toEqual(["été", "chat"]);
  });

  test("past a limit go by whole lemmas, and stay if one form is in use", () => {
    expect(wordsOf("chat/S maison/S chapeau/S", { maxLetters: 4 }, "maisons")).toEqual([
      "chat",
      "chats",
      "maison",
      "maisons",
    ]);
  });

  test("gain compounds that are in use and inflect, in all their forms", () => {
    const words = wordsOf(
      "bon/+ jour/S mal/S",
      { compounds: true },
      "jour mal bonmal bonmaux bonjour jourmal jourmaux",
    );
    expect(words.filter((word) => word.length > 5)).toEqual(["bonmal", "bonmaux"]);
  });

  test("gain derived words that are in use, but no names", () => {
    const words = wordsOf(
      "maison/S jean/S Jeannette",
      { derived: { nette: "" } },
      "maison jean maisonnette jeannette binette",
    );
    expect(words.filter((word) => word.endsWith("nette"))).toEqual(["maisonnette"]);
  });
});

describe("everyday words", () => {
  test("are frequent as they are written, and no form of a rare lemma", () => {
    expect(flagged("common", "côte coté taré/S chat", { rare: "taré" }, "côte taré tarés")).toEqual(["côte"]);
  });

  test("stay so when the dictionary files them under a rare lemma that is far less frequent", () => {
    expect(flagged("common", "dan/S", { rare: "dan" }, `dans ${filler(100)} dan`)).toEqual(["dans"]);
  });

  test("are no names, unless another form of the lemma is frequent", () => {
    const frequent = `${filler(200)} pierre pierres robert`;
    expect(flagged("common", "pierre/S robert/S Pierre Robert", {}, frequent)).toEqual(["pierre", "pierres"]);
  });

  test("take in the rarer forms of a frequent lemma where words have many", () => {
    const frequent = `chat ${filler(20_000)} chats ibis`;
    expect(flagged("common", "chat/S ibis", {}, frequent)).toEqual(["chat"]);
    expect(flagged("common", "chat/S ibis", { manyForms: true }, frequent)).toEqual(["chat", "chats"]);
  });

  test("are basic only near the top", () => {
    expect(flagged("basic", "chat insu", {}, `chat ${filler(3000)} insu`)).toEqual(["chat"]);
  });
});

describe("a block", () => {
  test("covers every spelling of its tiles, until one is allowed", () => {
    expect(flagged("offensive", "pêche péché", { block: "péché" })).toEqual(["pêche", "péché"]);
    expect(entries("pêche péché", { block: "péché", allow: "pêche" })).toEqual([
      { word: "pêche", common: false, basic: false },
    ]);
  });

  test("covers every form of its lemma, but for those that a harmless lemma has too", () => {
    expect(flagged("offensive", "lier/V lion/S", { block: "lier" })).toEqual(["lier", "lie", "lié", "liés"]);
  });

  test("takes a shared form too when its lemma is the more frequent", () => {
    expect(flagged("offensive", "lier/V lion/S", { block: "lier" }, "lier lion")).toContain("lions");
    expect(flagged("offensive", "lier/V lion/S", { block: "lier" }, "lion lier")).not.toContain("lions");
  });
});

test("written lists are read by name, and a misspelt name is refused", () => {
  const folder = scratch({ good: "# Note\n[add]\ndix\nà\n\n[block]\ncon(|s)\n", bad: "[blok]\ncon" });
  expect(readLists(join(folder, "good"))).toEqual({ add: "\ndix\nà\n\n", block: "\ncon(|s)\n" });
  expect(() => readLists(join(folder, "bad"))).toThrow("a list named “blok”");
});

test("derived dice have six faces each, in proportion to the letters", () => {
  const dice = deriveDice(["aaaaeeee", "ssttrrnn", "iiookklm", "bcdfghpv"], 16);
  expect(dice.map((die) => die.length)).toEqual(Array(16).fill(6));
  const count = (letter) => dice.join("").split(letter).length - 1;
  expect([..."ASB"].map(count)).toEqual([12, 6, 3]);
});
