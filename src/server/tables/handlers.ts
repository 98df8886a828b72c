// What each move does to a table, once its request has passed the schema.
import type * as v from "valibot";
import type { DataStore } from "../../api/data-store.ts";
import { dictionaryAsset } from "../../api/data-store.ts";
import type { AnswerTo, MOVES, Move } from "../../api/tables/moves.ts";
import type { settingsBody } from "../../api/tables/requests.ts";
import { MAX_ROUNDS } from "../../engine/game/table/limits.ts";
import type { TableAction } from "../../engine/game/table/reduce.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import { roundOf } from "../../engine/game/table/rounds.ts";
import { seatOf } from "../../engine/game/table/seats.ts";
import { languagesOf, type Settings, type Table, type TableRound, tablePhase } from "../../engine/game/table/table.ts";
import type { TableView } from "../../engine/game/table/view.ts";
import { findLanguage } from "../../languages/index.ts";
import type { LiveTable } from "./live-table.ts";
import { playableBoard, prepareRound } from "./prepare-round.ts";
import type { Caller } from "./showing.ts";

export interface Visit {
  readonly live: LiveTable;
  readonly store: DataStore;
  readonly caller: Caller;
  /** What the address names. */
  readonly path: { readonly code: string; readonly round: number; readonly player: number };
}

/** A handler gives its move's answer, unless that is the view. */
type Handler<Path extends Move> = (
  body: v.InferOutput<(typeof MOVES)[Path]["fields"]>,
  visit: Visit,
) => AnswerTo<Path> extends TableView ? void | Promise<void> : AnswerTo<Path>;

export function open(body: v.InferOutput<typeof settingsBody>, { live, store, path: { code } }: Visit) {
  return { code, hostToken: live.open(code, settingsIn(body, store)) };
}

export const HANDLERS: { readonly [Path in Move]: Handler<Path> } = {
  "/settings": (body, { live, store }) => live.act({ type: "set", settings: settingsIn(body, store) }),

  "/players"({ name, lang, team, paper, confirms, key }, { live, store, caller }) {
    const known = live.passWith(key);
    const byHost = caller === "host";
    if (!known && live.table.settings.locked && !byHost) throw new TableRefusal("locked");
    if (team !== undefined && !byHost) throw new TableRefusal("hostOnly");
    checkLanguage(lang, store);
    const { player, token } =
      known ?? live.join({ name: freeName(live.table, name), byHost, ...given({ lang, team, paper, confirms }) }, key);
    return { player, token };
  },

  "/players/{player}"({ name, lang, paper, team, min, bonus, nudges }, { live, store, caller, path: { player } }) {
    const { table } = live;
    const forHost = given({ team, min, bonus, nudges });
    if (caller !== "host" && (caller !== player || Object.keys(forHost).length > 0)) throw new TableRefusal("hostOnly");
    checkLanguage(lang, store);
    const seat = seatOf(table, player);
    // In mid-round, another language would judge words anew, and paper would buy time.
    const isNewLanguage = lang !== undefined && lang !== (seat.lang ?? table.settings.lang);
    const buysTime = paper === true && caller !== "host";
    const isPlaying = tablePhase(table) === "playing";
    if (isPlaying && (isNewLanguage || (buysTime && !seat.paper))) throw new TableRefusal("betweenRounds");
    const own = given({
      name: name && freeName(table, name, player),
      lang: isPlaying ? undefined : lang,
      paper: isPlaying && buysTime ? undefined : paper,
    });
    live.act({ type: "seat", player, changes: { ...own, ...forHost } });
  },

  "/players/{player}/remove": (_, { live, path: { player } }) => live.act({ type: "leave", player }),

  "/players/{player}/pass": (_, { live, path }) => live.renewPass(path.player),

  async "/rounds"(body, { live, store }) {
    checkGame(body, live);
    const { table } = live;
    const round = body.round ?? table.rounds.length + 1;
    if (round > MAX_ROUNDS) throw new TableRefusal("tooManyRounds");
    if (round <= table.rounds.length) return;
    const opening = await prepareRound(body, table, store);
    // Whether the game is over depends on the scores.
    await live.settle();
    checkGame(table, live);
    live.act({ type: "start", round, ...opening });
  },

  /** The host may send words for a player, such as one with no phone. */
  "/words"({ round, words, remove, done, confirms, game, player }, { live, caller }) {
    const owner = caller === "host" ? player : caller;
    if (owner === undefined) throw new TableRefusal("playersOnly");
    if (player !== undefined && player !== owner) throw new TableRefusal("hostOnly");
    checkGame({ game }, live);
    const foldRules = foldRulesOf(roundOf(live.table, round));
    // A phone that was handed its seat did not join, and so makes its promise here.
    const promise: TableAction[] = confirms ? [{ type: "seat", player: owner, changes: { confirms } }] : [];
    live.act(...promise, { type: "deliver", round, player: owner, words, remove, done, foldRules });
  },

  "/end"({ game, round, wait }, { live }) {
    checkGame({ game }, live);
    if (round === undefined && tablePhase(live.table) !== "playing") throw new TableRefusal("notPlaying");
    live.act({ type: "end", round: round ?? live.table.rounds.length, wait });
  },

  async "/rounds/{round}"(
    { game, board: typed, qu, strike, accept = [], reject = [] },
    { live, store, path: { round } },
  ) {
    checkGame({ game }, live);
    const { table } = live;
    const board = typed === undefined ? undefined : await playableBoard(typed, qu, roundOf(table, round), store);
    checkGame(table, live);
    const terms = { ...roundOf(live.table, round).terms, ...given({ strike }) };
    const allow = (words: string[], isAllowed: boolean) =>
      words.map((word): TableAction => ({ type: "allow", round, word, isAllowed }));
    live.act(
      { type: "amend", round, changes: given({ board, terms }) },
      ...allow(accept, true),
      ...allow(reject, false),
    );
  },

  /** Not before the results: the host would write over words that they cannot see. */
  "/rounds/{round}/lists/{player}"({ game, words, add, remove, points, late }, { live, path: { round, player } }) {
    checkGame({ game }, live);
    const played = roundOf(live.table, round);
    if (!played.isRevealed) throw new TableRefusal("stillPlaying");
    live.act({ type: "correct", round, player, words, add, remove, points, late, foldRules: foldRulesOf(played) });
  },

  "/late"({ game, late, wait }, { live }) {
    checkGame({ game }, live);
    live.act({ type: "settle-late", late });
    if (!wait) live.act({ type: "stop-waiting" });
  },

  "/finish"(body, { live }) {
    checkGame(body, live);
    live.act({ type: "finish" });
  },

  "/games": ({ game }, { live }) => live.act({ type: "new-game", game: game ?? live.table.game + 1 }),
};

/** Rounds are numbered anew in each game, so a request that comes twice must not reach the next game's. */
function checkGame({ game }: { game?: number | undefined }, { table }: LiveTable): void {
  if (game !== undefined && game !== table.game) throw new TableRefusal("earlierGame");
}

function checkLanguage(lang: string | undefined, { catalog }: DataStore): void {
  if (lang !== undefined) dictionaryAsset(catalog, lang);
}

const foldRulesOf = ({ terms, lists }: TableRound) => languagesOf(terms, lists).map(findLanguage);

/** A rule set that comes without `min` brings its own shortest word. */
function settingsIn(body: v.InferOutput<typeof settingsBody>, store: DataStore): Partial<Settings> {
  const { ui: _ui, brief: _brief, masked: _masked, ...settings } = body;
  checkLanguage(settings.lang, store);
  return { ...(settings.rules && { min: undefined }), ...given(settings) };
}

/** The second Anna becomes "Anna 2". */
function freeName({ seats }: Table, name: string, owner?: number): string {
  const taken = new Set(seats.filter(({ player }) => player !== owner).map((seat) => seat.name.toLowerCase()));
  let free = name;
  for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${name} ${number}`;
  return free;
}

/** Without the fields that are undefined, which would otherwise replace what is there. */
function given<Fields extends object>(fields: Fields) {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as { [Name in keyof Fields]?: Exclude<Fields[Name], undefined> };
}
