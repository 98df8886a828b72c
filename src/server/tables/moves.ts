// What each route does to a table, once its request has passed the schema.
import type * as v from "valibot";
import type { DataStore } from "../../api/data-store.ts";
import { readBoard } from "../../api/options.ts";
import type * as requests from "../../api/tables/requests.ts";
import { casualRoll } from "../../engine/game/casual-roll.ts";
import { MAX_ROUNDS } from "../../engine/game/table/limits.ts";
import type { TableAction } from "../../engine/game/table/reduce.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import { phaseOf, type Settings, type Table, type TableRound } from "../../engine/game/table/table.ts";
import { DEFAULT_SECONDS } from "../../engine/game/timer.ts";
import { tally } from "../../engine/search/solve.ts";
import { DEFAULT_LANG, findLanguage } from "../../languages/index.ts";
import { dictionaryAsset } from "../create-store.ts";
import type { Caller, LiveTable } from "./live-table.ts";

export interface Visit {
  readonly live: LiveTable;
  readonly store: DataStore;
  readonly caller: Caller;
  /** What the address names. */
  readonly path: { readonly code: string; readonly round: number; readonly player: number };
}

type Body<Name extends keyof typeof requests> = v.InferOutput<(typeof requests)[Name]>;

const DEFAULTS: Settings = {
  lang: DEFAULT_LANG,
  rules: "letters",
  distinct: false,
  strike: true,
  time: DEFAULT_SECONDS,
  rounds: 0,
  target: 0,
  locked: false,
};

export function open(body: Body<"tableBody">, { live, store, path: { code } }: Visit) {
  return { code, hostToken: live.open(code, { ...DEFAULTS, ...settingsIn(body, store) }) };
}

export function changeSettings(body: Body<"tableBody">, { live, store }: Visit): void {
  live.act({ type: "set", settings: settingsIn(body, store) });
}

/** A rule set that comes without `min` brings its own shortest word. */
function settingsIn({ ui: _, ...settings }: Body<"tableBody">, { catalog }: DataStore): Partial<Settings> {
  if (settings.lang !== undefined) dictionaryAsset(catalog, settings.lang);
  return { ...(settings.rules && { min: undefined }), ...given(settings) };
}

export function join({ name, paper = false, key }: Body<"joinBody">, { live, caller }: Visit) {
  const known = live.passWith(key);
  if (!known && live.table.settings.locked && caller !== "host") throw new TableRefusal("locked");
  const { player, token } = known ?? live.join(freeName(live.table, name), paper, key);
  return { player, token };
}

/** The second Anna becomes "Anna 2". */
function freeName({ seats }: Table, name: string, owner?: number): string {
  const taken = new Set(seats.filter(({ player }) => player !== owner).map((seat) => seat.name.toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}

/** A player may change their own name and how they write. The rest is the host's. */
export function changeSeat({ name, paper, min, bonus }: Body<"seatBody">, { live, caller, path }: Visit): void {
  const { player } = path;
  const isOwn = caller === player && min === undefined && bonus === undefined;
  if (caller !== "host" && !isOwn) throw new TableRefusal("hostOnly");
  live.act({
    type: "seat",
    player,
    changes: given({ name: name && freeName(live.table, name, player), paper, min, bonus }),
  });
}

export function removePlayer(_: unknown, { live, path: { player } }: Visit): void {
  live.act({ type: "leave", player });
}

export async function startRound({ board: typed, qu, size, round }: Body<"startBody">, visit: Visit): Promise<void> {
  const { settings, rounds } = visit.live.table;
  const number = round ?? rounds.length + 1;
  if (number > MAX_ROUNDS) throw new TableRefusal("tooManyRounds");
  const board =
    typed === undefined
      ? casualRoll(await visit.store.dictionary(settings.lang), { size }).board
      : await playableBoard(typed, qu, settings, visit.store);
  // Whether the game is over depends on the scores.
  await visit.live.settle();
  visit.live.act({ type: "start", round: number, board });
}

/** A board that is too hard to search is refused now, not after the round was played on it. */
async function playableBoard(typed: string, qu: boolean | undefined, terms: TableRound["terms"], store: DataStore) {
  const board = readBoard(typed, { lang: terms.lang, qu });
  tally(board, await store.dictionary(terms.lang), terms);
  return { rows: board.rows, columns: board.columns, tiles: board.tiles };
}

/** The host may send words for a player, such as one with no phone. */
export function deliverWords({ round, words, remove, done, game, player }: Body<"wordsBody">, visit: Visit): void {
  const { live, caller } = visit;
  const owner = caller === "host" ? player : caller;
  if (owner === undefined) throw new TableRefusal("playersOnly");
  if (player !== undefined && player !== owner) throw new TableRefusal("hostOnly");
  if (game !== undefined && game !== live.table.game) throw new TableRefusal("earlierGame");
  const rule = findLanguage(roundOf(live.table, round).terms.lang);
  live.act({ type: "deliver", round, player: owner, words, remove, done, rule });
}

export function endRound({ round, wait }: Body<"endBody">, { live }: Visit): void {
  if (round === undefined && phaseOf(live.table) !== "playing") throw new TableRefusal("notPlaying");
  live.act({ type: "end", round: round ?? live.table.rounds.length, wait });
}

export async function amendRound(body: Body<"amendBody">, { live, store, path: { round } }: Visit): Promise<void> {
  const { board: typed, qu, strike, accept = [], reject = [] } = body;
  const board =
    typed === undefined ? undefined : await playableBoard(typed, qu, roundOf(live.table, round).terms, store);
  const terms = { ...roundOf(live.table, round).terms, ...given({ strike }) };
  const allow =
    (isAllowed: boolean) =>
    (word: string): TableAction => ({ type: "allow", round, word, isAllowed });
  live.act(
    { type: "amend", round, changes: given({ board, terms }) },
    ...accept.map(allow(true)),
    ...reject.map(allow(false)),
  );
}

/** Not before the results: the host would write over words that they cannot see. */
export function correctList({ words, points, late }: Body<"correctBody">, { live, path }: Visit): void {
  const { round, player } = path;
  if (!roundOf(live.table, round).isRevealed) throw new TableRefusal("stillPlaying");
  live.act({ type: "correct", round, player, words, points, late });
}

export function newGame({ game }: Body<"newGameBody">, { live }: Visit): void {
  live.act({ type: "newGame", game: game ?? live.table.game + 1 });
}

function roundOf({ rounds }: Table, number: number): TableRound {
  const round = rounds[number - 1];
  if (!round) throw new TableRefusal("noSuchRound");
  return round;
}

/** Without the fields that are undefined, which would otherwise replace what is there. */
function given<Fields extends object>(fields: Fields) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [Name in keyof Fields]?: Exclude<Fields[Name], undefined> };
}
