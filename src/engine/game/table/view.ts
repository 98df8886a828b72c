// What a table shows. Unless it plays together, that holds nobody's words until their round is revealed.
import { lettersOf } from "../../../languages/fold.ts";
import { formatBoard } from "../../board/board.ts";
import type { Sheet, SheetWord } from "../sheet.ts";
import type { Judgement } from "./results.ts";
import type { Shaped } from "./shape.ts";
import { champions, isOver, lateRounds, silentPlayers, standings, teamStandings } from "./standings.ts";
import { type GoalEntry, isAwaited, listOf, type Seat, type Table, type TableRound, tablePhase } from "./table.ts";
import type * as shapes from "./view-shape.ts";

/** Goes up when a page written for the last version could no longer read the view. */
export const VIEW_VERSION = 1;

/** How many finds a table that plays together is shown. It keeps a push small. */
const MOST_FINDS = 40;

export type PlayerView = Shaped<typeof shapes.playerViewShape>;
export type ListView = Shaped<typeof shapes.listViewShape>;
export type GoalView = Shaped<typeof shapes.goalViewShape>;
export type Together = Shaped<typeof shapes.togetherShape>;
export type GameView = Shaped<typeof shapes.gameViewShape>;
export interface RoundView extends Shaped<typeof shapes.roundViewShape>, Partial<Judgement> {}

/** What a live table answers and pushes. */
export interface TableView extends GameView, RoundView, Shaped<typeof shapes.liveViewShape> {
  /** The verdicts on the caller's own `words`, while the table plays together. */
  readonly verdicts?: readonly SheetWord[];
}

export function gameView(table: Table): GameView {
  const { game, settings, seats, rounds } = table;
  const latest = rounds.at(-1);
  const silent = silentPlayers(table);
  const players = standings(table).map((standing, place): PlayerView => {
    const seat = seats[place] as Seat;
    const list = latest && listOf(latest, seat.player);
    return {
      ...seat,
      ...standing,
      lang: seat.lang ?? settings.lang,
      count: list?.words.length ?? 0,
      awaited: list !== undefined && isAwaited(list, latest as TableRound),
      done: list?.handedIn ?? true,
      ...(silent.includes(seat.player) && { silent: true }),
    };
  });
  return {
    game,
    settings,
    phase: tablePhase(table),
    endsAt: latest?.endsAt ?? null,
    players,
    teams: teamStandings(table),
    over: isOver(table),
    champions: champions(table),
    lateRounds: lateRounds(table),
  };
}

/** The judgement shows whole once the round is revealed. Before that, only a table that plays together sees some. */
export function roundView({ rounds }: Table, number: number, judgement?: Judgement): RoundView {
  const round = rounds[number - 1];
  const { rows = 0, columns = 0, tiles = [] } = round?.board ?? {};
  const bare = { round: number, board: round?.board ? formatBoard(round.board) : null, rows, columns, tiles };
  if (!round) return bare;
  const { terms, goal, sharedTarget, isRevealed } = round;
  const finds = judgement && (goal.length > 0 || sharedTarget !== null) ? findsOf(round, judgement.sheet) : [];
  const lists = round.lists.map(({ player, lang, team, late, points, bonus }) => {
    return { player, lang: lang ?? terms.lang, team, late, points, bonus };
  });
  return {
    ...bare,
    terms,
    ...(goal.length > 0 && { goal: goalView(round, finds) }),
    ...(sharedTarget !== null && { together: together(round, sharedTarget, finds) }),
    ...(isRevealed && { lists, ...judgement }),
  };
}

/** What only this player is shown of the latest round. The host has no list. */
export function ownView(round: TableRound | undefined, player: number | undefined, judgement?: Judgement) {
  const list = round?.lists.find((each) => each.player === player);
  const own = { words: list?.words ?? [], late: list?.late ?? [] };
  if (!round || !list || !judgement || round.isRevealed) return own;
  const isMate = (find: Find) =>
    find.player === player || (list.team > 0 && listOf(round, find.player)?.team === list.team);
  const found = new Set(
    findsOf(round, judgement.sheet).flatMap((find) => (find.entry.goal && isMate(find) ? find.entry.word : [])),
  );
  const spelledIfFound = ({ word, spellings }: GoalEntry) => (found.has(word) ? (spellings?.[0] ?? word) : null);
  return {
    ...own,
    ...(round.goal.length > 0 && { found: round.goal.map(spelledIfFound) }),
    ...(round.sharedTarget !== null && { verdicts: judgement.sheet.players[round.lists.indexOf(list)]?.words ?? [] }),
  };
}

interface Find {
  readonly entry: SheetWord;
  readonly player: number;
  /** How many words the player has entered since. */
  readonly age: number;
}

/** Every word that is right, struck or not. */
function findsOf({ lists }: TableRound, { players }: Sheet): Find[] {
  return lists.flatMap(({ player }, place) =>
    (players[place]?.words ?? []).flatMap((entry, index, { length }) =>
      entry.status === "scored" || entry.status === "shared" ? { entry, player, age: length - 1 - index } : [],
    ),
  );
}

function goalView({ goal, isRevealed }: TableRound, finds: readonly Find[]): GoalView[] {
  const ofGoal = finds.filter(({ entry }) => entry.goal);
  return goal.map(({ clue, ...named }) => {
    const hidden = { length: lettersOf(named.word).length, ...(clue !== undefined && { clue }) };
    if (!isRevealed) return hidden;
    const foundBy = ofGoal.filter(({ entry }) => entry.word === named.word).map(({ player }) => player);
    return { ...hidden, ...named, foundBy };
  });
}

function together({ goal }: TableRound, target: number, finds: readonly Find[]): Together {
  // The oldest find of a word is the last to be put in the map, and so the one that stays.
  const byWord = new Map([...finds].sort((a, b) => a.age - b.age).map((find) => [find.entry.word, find]));
  const distinct = [...byWord.values()];
  return {
    target,
    found: distinct.filter(({ entry }) => goal.length === 0 || entry.goal).length,
    finds: distinct
      .filter(({ entry }) => !entry.offensive)
      .slice(0, MOST_FINDS)
      .map(({ entry: { word, spellings, lang }, player }) => ({ word, spellings, lang, player })),
  };
}
