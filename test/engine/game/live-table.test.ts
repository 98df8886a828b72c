// Random games at a live table, with repeats and restarts, against the same games kept on paper.
import fc from "fast-check";
import { expect, test } from "vitest";
import { GRACE_MS } from "../../../src/engine/game/table/limits.ts";
import { TableRefusal } from "../../../src/engine/game/table/refusal.ts";
import { LiveTable } from "../../../src/server/tables/live-table.ts";
import { SEEDED, sum } from "./games.ts";
import { LANGUAGES, mixedBoard } from "./languages.ts";

const ROUND_MS = 10_000;
/** The words of the board that each language has. */
const WORDS = { fr: ["chat", "sol", "roi", "chaise"], sv: ["mor", "sol", "hat"], de: ["rose", "hat"] };
const PLAYERS = [0, 1, 2, 3];

const word = fc.constantFrom(...new Set(Object.values(WORDS).flat()), "zz");
const typed = fc.oneof(
  word,
  word.map((each) => each.toUpperCase()),
);
const [player, round] = [fc.constantFrom(...PLAYERS), fc.integer({ min: 1, max: 3 })];
const action = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const step = fc.oneof(
  {
    weight: 14,
    arbitrary: action("deliver", { round, player, words: fc.array(typed, { maxLength: 3 }), done: fc.boolean() }),
  },
  { weight: 4, arbitrary: action("start", { round, board: fc.constant(mixedBoard) }) },
  { weight: 3, arbitrary: action("wait", { ms: fc.constantFrom(1, 2500, GRACE_MS, ROUND_MS) }) },
  { weight: 4, arbitrary: action("repeat", { which: fc.nat() }) },
  { weight: 2, arbitrary: action("restart") },
  action("leave", { player }),
  action("end", { round }),
  action("allow", { round, word, isAllowed: fc.boolean() }),
  action("correct", { round, player, late: fc.constant("allow") }),
);
const game = fc.record({
  teams: fc.nat(2),
  langs: fc.array(fc.constantFrom("fr", "sv", "de"), { minLength: 4, maxLength: 4 }),
  steps: fc.array(step, { minLength: 20, maxLength: 80, size: "max" }),
});

/** Rows as storage keeps them: copies, which share nothing with the table that wrote them. */
function memoryRows() {
  const rows = new Map();
  return {
    list: () => structuredClone(rows),
    put: (key, row) => rows.set(key, structuredClone(row)),
    delete: (key) => rows.delete(key),
  };
}

/** The game on paper: for each round its end, and for each list whether each word counts. */
class Paper {
  rounds = [];

  constructor(langs, teams) {
    this.seats = new Map(langs.map((lang, player) => [player, { player, lang, team: teams && (player % teams) + 1 }]));
  }

  reveal(now) {
    const round = this.rounds.at(-1);
    if (round)
      round.isShown ||= now >= round.end + ([...round.lists.values()].every(({ done }) => done) ? 0 : GRACE_MS);
  }

  note({ type, player, ...action }, now) {
    const round = this.rounds[action.round - 1];
    const list = round?.lists.get(player);
    if (type === "start" && !round) {
      const lists = new Map([...this.seats].map(([player, seat]) => [player, { ...seat, words: new Map() }]));
      this.rounds.push({ end: now + ROUND_MS, isShown: false, lists, allowed: new Set() });
    }
    if (type === "end") round.end = Math.min(round.end, now);
    if (type === "allow") round.allowed[action.isAllowed ? "add" : "delete"](action.word);
    if (type === "leave") this.seats.delete(player);
    if (type === "leave" && this.rounds.at(-1)?.isShown === false) this.rounds.at(-1).lists.delete(player);
    if (type === "correct") for (const word of list.words.keys()) list.words.set(word, true);
    if (type !== "deliver") return;
    list.done ||= action.done;
    for (const word of action.words.map((each) => each.toLowerCase())) {
      if (!list.words.has(word)) list.words.set(word, !round.isShown);
    }
  }
}

const wordsOf = ({ words }, counts) =>
  [...words].flatMap(([word, isCounted]) => (isCounted === counts ? word : [])).sort();

/** What the rules of a table say that a word on a list is worth, under the rule set `letters`. */
function worth({ lists, allowed }, list, word) {
  const all = [...lists.values()];
  const isOwn = ({ lang }) => WORDS[lang].includes(word);
  if (!isOwn(list) && [{ lang: "fr" }, ...all].some(isOwn)) return word.length + 3;
  if (!isOwn(list) && !allowed.has(word)) return -1;
  const isRival = (other) => other !== list && other.lang === list.lang && (!list.team || other.team !== list.team);
  return all.some((other) => isRival(other) && other.words.get(word)) ? 0 : word.length;
}

function teamPoints(round, team) {
  const mates = [...round.lists.values()].filter((list) => list.team === team);
  const best = (word) =>
    Math.max(...mates.filter(({ words }) => words.get(word)).map((list) => worth(round, list, word)));
  return sum([...new Set(mates.flatMap((list) => wordsOf(list, true)))].map(best));
}

test("no word is lost or counted twice, and none that came after a reveal counts without the host", async () => {
  const seen = { counted: 0, late: 0, bonuses: 0 };
  const property = fc.asyncProperty(game, async ({ teams, langs, steps }) => {
    let now = 1;
    const rows = memoryRows();
    const boot = () => new LiveTable(rows, { dictionary: async (lang) => LANGUAGES[lang] }, () => now);
    let live = boot();
    live.open("CODE", { lang: "fr", time: ROUND_MS / 1000, teams });
    for (const lang of langs) live.join({ name: lang, lang });

    const [sent, paper] = [[], new Paper(langs, teams)];
    for (const each of steps) {
      const next = each.type === "repeat" ? sent[each.which % sent.length] : each;
      if (next?.type === "wait") now += next.ms;
      else if (next?.type === "restart") live = boot();
      else if (next) {
        sent.push(next);
        try {
          live.act(next);
          paper.note(next, now);
        } catch (error) {
          if (!(error instanceof TableRefusal)) throw error;
        }
      }
      paper.reveal(now);
      const { sheet } = await live.view({ reader: "en" });
      expect(sheet !== undefined).toBe(paper.rounds.at(-1)?.isShown ?? false);
    }

    now += ROUND_MS + GRACE_MS;
    live = boot();
    for (const [index, round] of paper.rounds.entries()) {
      const { sheet, lists } = await live.viewRound(index + 1, { reader: "en" });
      const noted = [...round.lists.values()];
      const kept = sheet.players.map(({ words }) => words.map(({ word, points }) => [word, points]).sort());
      expect(kept).toEqual(noted.map((list) => wordsOf(list, true).map((word) => [word, worth(round, list, word)])));
      const late = lists.map((list) => list.late.map((word) => word.toLowerCase()).sort());
      expect(late).toEqual(noted.map((list) => wordsOf(list, false)));
      seen.counted += kept.flat().length;
      seen.late += late.flat().length;
      seen.bonuses += sheet.players.flatMap(({ words }) => words.filter(({ bonus }) => bonus)).length;
    }
    const view = await live.view({ reader: "en" });
    const pointsOf = (round, list) => sum(wordsOf(list, true).map((word) => worth(round, list, word)));
    expect(view.players.map(({ points }) => points)).toEqual(
      [...paper.seats.keys()].map((player) => paper.rounds.map((round) => pointsOf(round, round.lists.get(player)))),
    );
    expect(view.teams).toEqual(
      [1, 2]
        .slice(0, teams)
        .map((team) => ({ team, total: sum(paper.rounds.map((round) => teamPoints(round, team))) })),
    );
  });
  await fc.assert(property, { ...SEEDED, numRuns: 100 });
  // The games must reach each kind of word.
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
