import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { review } from "../../../src/engine/game/review.ts";
import {
  foundWords,
  pauseRound,
  phaseOf,
  resumeRound,
  scoreOf,
  startRound,
  stopRound,
} from "../../../src/engine/game/round.ts";
import { enterWord } from "../../../src/engine/game/solo/enter-word.ts";
import { pressBulb } from "../../../src/engine/game/solo/nudging.ts";
import { Referee } from "../../../src/engine/game/solo/referee.ts";
import { timeLeft } from "../../../src/engine/game/timer.ts";
import { Dictionary, parseBoard } from "../../../src/index.ts";
import { BOARD, DICTIONARY, games, SEEDED, sum, worth } from "./games.ts";

const LETTERS = { rules: "letters", distinct: false };
const fresh = (options = LETTERS, seconds = 180) => startRound(BOARD, options, seconds, 1000);
let last;
function refereeOf({ board, options }, dictionary) {
  const isSame = last?.board === board && last.options === options && last.dictionary === dictionary;
  if (!isSame) last = { board, options, dictionary, referee: new Referee(board, dictionary, options) };
  return last.referee;
}
const enter = (round, word, now = 1000, dictionary = DICTIONARY) =>
  enterWord(round, refereeOf(round, dictionary), word, now);
const hint = (round, dictionary = DICTIONARY) => pressBulb(round, refereeOf(round, dictionary), [], []);
/** The last word sought ends a round. This one goes on. */
const goOn = (round) => resumeRound({ ...round, stopped: false }, 0);
const play = ({ board, dictionary, options, lists }) =>
  lists[0].reduce((round, word) => goOn(enter(round, word, 0, dictionary).round), startRound(board, options, 60, 0));

describe("scoring", () => {
  test("a round's score is the sum of its entries, under every rule set", () => {
    fc.assert(
      fc.property(games, (game) => {
        let round = startRound(game.board, game.options, 60, 0);
        let told = 0;
        for (const word of game.lists[0]) {
          const step = enter(round, word, 0, game.dictionary);
          round = goOn(step.round);
          told += step.ruling.points;
        }
        expect(scoreOf(round)).toBe(sum([...new Set(game.lists[0])].map((word) => worth(game, word))));
        expect(told).toBe(scoreOf(round));
      }),
      SEEDED,
    );
  });

  test("a word is worth the same whether found or missed", () => {
    fc.assert(
      fc.property(games, (game) => {
        const round = play(game);
        const { found, missed, possible } = review(game.board, game.dictionary, game.options, foundWords(round));
        const pointsByWord = (words) => Object.fromEntries(words.map(({ word, points }) => [word, points]));
        expect(pointsByWord(found)).toEqual(pointsByWord(round.guesses.filter(({ valid }) => valid)));
        for (const { word, points } of missed) {
          expect(enter(round, word, 0, game.dictionary).ruling).toMatchObject({ outcome: "accepted", points });
        }
        const offered = game.entries.filter(({ word, offensive }) => !offensive || game.lists[0].includes(word));
        expect(possible).toBe(sum(offered.map(({ word }) => Math.max(0, worth(game, word)))));
      }),
      SEEDED,
    );
  });

  test("a word found again, in any case, changes nothing", () => {
    const { round } = enter(fresh(), "pager");
    expect(enter(round, " PAGER ")).toMatchObject({ round, ruling: { outcome: "already-found", points: 0 } });
  });

  test("a wrong guess costs a point once, and says why each time", () => {
    const first = enter(fresh(), "speak");
    const again = enter(first.round, "speak");
    expect([first.ruling.points, again.ruling.points, scoreOf(again.round)]).toEqual([-1, 0, -1]);
    expect(again.ruling).toMatchObject({ outcome: "rejected", verdict: { message: "There is no K on the board." } });
  });

  test("a real word that only breaks an option costs nothing", () => {
    const round = fresh({ rules: "letters", min: 3, distinct: true });
    expect(enter(round, "so").ruling).toMatchObject({ points: 0, verdict: { reasons: ["too-short"] } });
    expect(enter(round, "cleaner").ruling).toMatchObject({ points: 0, verdict: { reasons: ["repeated-letter"] } });
  });

  test("two spellings of a word are one word", () => {
    const german = Dictionary.fromWords(["Bär"], { lang: "de" });
    const { round } = enter(startRound(parseBoard("1x4:BAER"), LETTERS, 60, 0), "Bär", 0, german);
    expect(scoreOf(round)).toBe(4);
    expect(enter(goOn(round), "baer", 0, german).ruling.outcome).toBe("already-found");
  });
});

describe("the clock", () => {
  test("a word counts up to the last moment, and not after it", () => {
    expect(enter(fresh(), "lean", 180_999).ruling.outcome).toBe("accepted");
    expect(phaseOf(fresh(), 181_000)).toBe("over");
    expect(enter(fresh(), "lean", 181_000)).toEqual({ round: fresh() });
  });

  test("only the time between pauses is used", () => {
    const spells = fc.array(fc.record({ playing: fc.nat(70_000), paused: fc.nat(1e9) }));
    fc.assert(
      fc.property(spells, (spans) => {
        let [round, now] = [fresh(), 1000];
        for (const { playing, paused } of spans) {
          round = pauseRound(round, now + playing);
          now += playing + paused;
          round = resumeRound(JSON.parse(JSON.stringify(round)), now);
        }
        const left = Math.max(0, 180_000 - sum(spans.map(({ playing }) => playing)));
        expect(timeLeft(round.timer, now)).toBe(left);
        expect(phaseOf(round, now)).toBe(left > 0 ? "playing" : "over");
      }),
      SEEDED,
    );
  });

  test("a paused or stopped round takes no word", () => {
    for (const round of [pauseRound(fresh(), 2000), resumeRound(stopRound(fresh(), 2000), 2500)]) {
      expect(enter(round, "lean", 3000)).toEqual({ round });
    }
  });

  test("a round with no limit goes on until it is stopped", () => {
    const round = fresh(LETTERS, 0);
    expect(phaseOf(round, 1e12)).toBe("playing");
    expect(phaseOf(stopRound(round, 1e12), 1e12)).toBe("over");
  });

  test("a clock that is set back gives no more than the full time", () => {
    expect(timeLeft(fresh().timer, -3_600_000)).toBe(180_000);
  });
});

describe("hints", () => {
  test("the first press picks a word, and each further one shows a tile and is counted, until the word is whole", () => {
    let round = enter(fresh(), "open").round;
    const steps = Array.from({ length: 6 }, () => {
      round = hint(round);
      return `${round.clue.word} ${round.clue.shown} ${round.hintsUsed}`;
    });
    expect(steps).toEqual(["lean 0 1", "lean 1 2", "lean 2 3", "lean 3 4", "lean 4 5", "lean 4 5"]);
    expect(enter(round, "panel").round.clue).toEqual(round.clue);
    expect(enter(round, "lean").round.clue).toBeNull();
  });

  test("following them finds every word but the offensive and the very short ones, everyday words first", () => {
    fc.assert(
      fc.property(games, (game) => {
        const { board, dictionary } = game;
        let round = play(game);
        const wanted = game.entries.filter(
          ({ word, offensive }) =>
            !offensive && word.length > 2 && worth(game, word) > 0 && !game.lists[0].includes(word),
        );
        const hinted = wanted.map(() => {
          round = hint(round, dictionary);
          const spelled = round.clue.path.map((cell) => board.tiles[cell]).join("");
          round = goOn(enter(round, spelled, 0, dictionary).round);
          return wanted.find(({ word }) => word === spelled);
        });
        expect(new Set(hinted)).toEqual(new Set(wanted));
        expect(hinted).toEqual(hinted.toSorted((a, b) => b.common - a.common));
        expect(hint(round, dictionary)).toBe(round);
      }),
      SEEDED,
    );
  });
});

describe("the review", () => {
  const words = (list) => list.map(({ word }) => word).join(" ");

  test("lists everyday words first, the longest on top, and offers no offensive word", () => {
    const { found, missed } = review(BOARD, DICTIONARY, LETTERS, ["so", "lean"]);
    expect(words(found)).toBe("lean so");
    expect(words(missed)).toBe("cleaner clean pager panel open age pa neap");
  });

  test("an offensive word that the player found counts", () => {
    const { round } = enter(fresh(), "peat");
    expect(scoreOf(round)).toBe(4);
    expect(words(review(BOARD, DICTIONARY, LETTERS, foundWords(round)).found)).toBe("peat");
  });
});
