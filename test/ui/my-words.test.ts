import { describe, expect, test } from "vitest";
import { reviveWords } from "../../src/browser/my-words.ts";
import { withWords } from "../../src/engine/game/solo/my-words.ts";
import { blankState, languageShown, reduce, shelfShown, wordsOn } from "../../src/pages/words/state.ts";

const met = (word, at, outcome) => ({ lang: "fr", word, at, outcome });
const lookUp = (word, at) => ({ lang: "fr", word, at, isLookedUp: true });
const stateOf = (words) => ({ ...blankState(), words });
const shelf = (words, name) => wordsOn(stateOf(words), name).map(({ word }) => word);

describe("a round's words", () => {
  const round = [met("eau", 10, "found"), met("pain", 10, "missed")];
  const noted = withWords([], round);

  test("arrive once", () => {
    expect(withWords(noted, round)).toEqual(noted);
  });

  test("stay removed through that round and later ones, until they are looked up", () => {
    const { words } = reduce(stateOf(noted), { type: "remove", word: noted[1] });
    const later = [round, [met("pain", 20, "missed")]].reduce(withWords, words);
    expect(shelf(later)).toEqual(["eau"]);
    expect(shelf(withWords(later, [lookUp("pain", 30)]))).toEqual(["pain", "eau"]);
  });

  test("are no longer missed once found, even if they were looked up in between", () => {
    const words = [[lookUp("pain", 15)], [met("pain", 10, "found")], round].reduce(withWords, noted);
    expect([shelf(words, "missed"), shelf(words, "found")]).toEqual([[], ["pain", "eau"]]);
  });
});

test("a removed word can be put back, and its shelf stays in view", () => {
  const kept = [met("eau", 2, "missed"), { ...met("eau", 1, "found"), lang: "en" }];
  const removed = reduce(stateOf(kept), { type: "remove", word: kept[0] });
  expect([wordsOn(removed), languageShown(removed), shelfShown(removed)]).toEqual([[], "fr", "missed"]);
  expect(reduce(removed, { type: "put-back" }).words).toEqual(kept);
});

test("words of version 1 open whole, and keep following the later round", () => {
  const released =
    '[{"lang":"fr","word":"peche","spellings":["pêche","péché"],"at":30,"outcome":"missed","isLookedUp":true},{"lang":"fr","word":"eau","at":20,"outcome":"found"},{"lang":"de","word":"ei","at":5,"isLookedUp":true}]';
  const words = reviveWords(JSON.parse(released), 1);
  expect(words).toMatchObject(JSON.parse(released));
  expect(reviveWords(JSON.parse(JSON.stringify(words)), 2)).toEqual(words);
  const after = withWords(words, [met("eau", 10, "missed"), met("peche", 20, "found")]);
  expect(shelf(after, "found")).toEqual(["peche", "eau"]);
});
