import { describe, expect, test } from "vitest";
import { reviveWords } from "../../src/browser/my-words.ts";
import { withWords } from "../../src/engine/game/solo/my-words.ts";
import { cardOf, flashcardRows, loadCards } from "../../src/pages/words/cards.ts";
import { afterReview } from "../../src/pages/words/memory.ts";
import { dueWords, NEW_WORDS_A_DAY } from "../../src/pages/words/schedule.ts";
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

const DAY = 24 * 60 * 60 * 1000;
const NOON = new Date(2027, 2, 9, 12).getTime();

describe("the schedule", () => {
  const daysUntil = ({ due, reviewedAt }) => Math.round((due - reviewedAt) / DAY);

  test("waits longer each time that a word is known, and less once it is not", () => {
    const memories = [afterReview(undefined, true, NOON)];
    for (const isKnown of [true, true, false])
      memories.push(afterReview(memories.at(-1), isKnown, memories.at(-1).due));
    const [first, second, third, forgotten] = memories.map(daysUntil);
    expect([first >= 1, second > 2 * first, third > 2 * second, forgotten < second]).toEqual([true, true, true, true]);
    const word = { ...met("eau", 1, "found"), memory: memories.at(-1) };
    expect(reviveWords(JSON.parse(JSON.stringify([word])), 2)).toEqual([word]);
  });

  test("outlives a clock that was put back", () => {
    expect(afterReview(afterReview(undefined, true, NOON), true, NOON - 9 * DAY).due).toBeGreaterThan(NOON);
  });

  test("puts what is due before a day's share of new words", () => {
    const fresh = Array.from({ length: 30 }, (_, at) => met(`new${at}`, at, "found"));
    const reviewed = (word, time) => ({ ...met(word, 1, "found"), memory: afterReview(undefined, false, time) });
    const words = [
      ...fresh,
      met("missed", 1, "missed"),
      reviewed("today", NOON),
      reviewed("due", NOON - DAY + 3600_000),
    ];
    const due = dueWords(words, NOON).map(({ word }) => word);
    expect([due.slice(0, 3), due.length]).toEqual([["due", "missed", "new0"], NEW_WORDS_A_DAY]);
  });
});

describe("a review", () => {
  const words = [met("eau", 2, "missed"), met("pain", 1, "missed")];
  const begun = reduce(stateOf(words), { type: "begin-review", pile: words.map((word) => ({ word })), now: NOON });
  const answer = (state, isKnown, now = NOON) =>
    reduce(reduce(state, { type: "turn" }), {
      type: "answer",
      isKnown,
      memory: afterReview(undefined, isKnown, now),
      now,
    });

  test("asks a word again until it is known, and schedules it by the first answer", () => {
    const state = [false, true, true].reduce((before, isKnown) => answer(before, isKnown), begun);
    expect(state.review).toMatchObject({ pile: [], answers: { "fr eau": false, "fr pain": true } });
    expect(state.words.map(({ memory }) => memory)).toEqual(
      [false, true].map((each) => afterReview(undefined, each, NOON)),
    );
  });

  test("ends with the first answer after two minutes", () => {
    const state = answer(begun, true, NOON + 120_000);
    expect([state.review.pile, dueWords(state.words, NOON)]).toEqual([[], [words[1]]]);
  });
});

describe("flashcards", () => {
  const readings = {
    pain: { lemma: "pain", translations: ["bread"] },
    taxi: { lemma: "taxi", translations: ["taxi"] },
  };
  const meanings = { reading: (word) => readings[word] };
  const siteWith = (services) => ({ dictionaries: { fr: { language: {} }, en: { language: {} } }, services });

  test("have a teacher's clue or a translation on their back, and are left out with neither", async () => {
    const words = [met("pain", 1), { ...met("avocat", 1), clue: "avocado" }, met("zut", 1)];
    const cards = await loadCards(siteWith({ loadMeanings: async () => meanings }), words);
    expect(flashcardRows(cards)).toEqual([
      ["pain", "bread"],
      ["avocat", "avocado"],
    ]);
  });

  test("are not made while the translations cannot be had", async () => {
    const site = siteWith({ loadMeanings: () => Promise.reject(new Error("offline")) });
    await expect(loadCards(site, [met("pain", 1)])).rejects.toThrow("offline");
  });

  test("never ask for a word by showing it", () => {
    expect(cardOf(met("taxi", 1), meanings)).toMatchObject({ meaning: "taxi", clue: undefined });
  });
});
