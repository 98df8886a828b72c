// What one caller is shown of a live table.
import { isAlphabetOnBoard } from "../../engine/game/table/alphabet.ts";
import { maskedFor } from "../../engine/game/table/masking.ts";
import { roundOf } from "../../engine/game/table/rounds.ts";
import type { Table, TableRound } from "../../engine/game/table/table.ts";
import {
  gameView,
  ownView,
  type PlayerView,
  type RoundView,
  roundView,
  type TableView,
} from "../../engine/game/table/view.ts";
import { findLanguage } from "../../languages/index.ts";
import type { Reader } from "../../texts/readers.ts";
import { type RoundJudge, type Ruling, wordsIn } from "./round-judge.ts";

/** What a view may weigh for a caller who asks for `brief` ones, as the pages do. */
export const BRIEF_BYTES = 20_000;
/** No word on a sheet takes less, so some views are known to be too heavy before they are written. */
const LEAST_BYTES_PER_WORD = 40;

/** The host, a player by their number, or someone with no token. */
export type Caller = "host" | number | undefined;

export interface Viewer {
  readonly reader: Reader;
  readonly caller?: Caller;
  /** The host may look at offensive entries. Anyone else sees only their own. */
  readonly isUnmasked?: boolean;
  /** A view that would weigh more comes without its sheet and lists. */
  readonly mostBytes?: number | undefined;
}

type Stamp = Pick<TableView, "version" | "revision" | "code" | "now">;

export async function showTable(table: Table, stamp: Stamp, judge: RoundJudge, viewer: Viewer): Promise<TableView> {
  const { reader, caller, mostBytes = Infinity } = viewer;
  const round = table.rounds.at(-1);
  const isHeavy = round?.isRevealed === true && wordsIn(round) * LEAST_BYTES_PER_WORD > mostBytes;
  const ruling = round && needsRuling(round) ? await judge.judge(table, round, reader, { anyReader: isHeavy }) : {};
  const game = gameView(table);
  const shown = shownRound(table, table.rounds.length, ruling, viewer);
  const tiles = round ? shown.tiles : [findLanguage(table.settings.lang)?.alphabet ?? ""];
  const view = {
    ...stamp,
    ...game,
    players: withAlphabets(game.players, tiles),
    ...shown,
    ...(caller !== undefined && ownView(round, playerOf(caller), ruling.judgement)),
  };
  if (!isHeavy && (!view.lists || mostBytes === Infinity || bytesOf(view) <= mostBytes)) return view;
  const { sheet: _sheet, lists: _lists, ...brief } = view;
  return { ...brief, brief: true };
}

/** With `player`, the sheet has the words of that list alone. A seat that may ask for nudges is told the goal's words. */
export async function showRound(table: Table, number: number, judge: RoundJudge, viewer: Viewer, player?: number) {
  const round = roundOf(table, number);
  const ruling = needsRuling(round) ? await judge.judge(table, round, viewer.reader) : {};
  const view = shownRound(table, number, ruling, viewer);
  if (view.goal && table.seats.some((seat) => seat.player === viewer.caller && seat.nudges) && !round.isRevealed) {
    return { ...view, goal: view.goal.map((hidden, place) => ({ ...hidden, ...round.goal[place] })) };
  }
  if (player === undefined || !view.sheet) return view;
  const players = view.sheet.players.map((each, place) =>
    round.lists[place]?.player === player ? each : { ...each, words: [] },
  );
  return { ...view, sheet: { ...view.sheet, players } };
}

const playerOf = (caller: Caller) => (caller === "host" ? undefined : caller);

const needsRuling = ({ isRevealed, goal, sharedTarget }: TableRound) =>
  isRevealed || goal.length > 0 || sharedTarget !== null;

function shownRound(
  table: Table,
  number: number,
  { judgement, problem, isOffensive }: Ruling,
  { caller, isUnmasked }: Viewer,
): RoundView {
  const view = { ...roundView(table, number, judgement), ...(problem !== undefined && { problem }) };
  // With no dictionary to ask, any late word may be offensive.
  return isUnmasked ? view : maskedFor(playerOf(caller), view, isOffensive ?? (() => true));
}

function withAlphabets(players: readonly PlayerView[], tiles: readonly string[]): PlayerView[] {
  const offBoard = [...new Set(players.map(({ lang }) => lang))].filter((lang) => {
    const language = findLanguage(lang);
    return language && !isAlphabetOnBoard(language, tiles);
  });
  return players.map((player) => (offBoard.includes(player.lang) ? { ...player, otherAlphabet: true } : player));
}

const bytesOf = (view: TableView) => new TextEncoder().encode(JSON.stringify(view)).length;
