import type { Invitation } from "../../api/invitation.ts";
import type { Board } from "../../engine/board/board.ts";
import type { GameRules } from "../../engine/game/round.ts";
import type { Size } from "../../engine/game/sizes.ts";
import type { Ruling } from "../../engine/game/solo/enter-word.ts";
import { type Game, isOver } from "../../engine/game/solo/game.ts";
import { type DayResult, NO_RECORDS, type Records } from "../../engine/game/solo/records.ts";
import type { Referee } from "../../engine/game/solo/referee.ts";
import type { Rivals } from "../../engine/game/solo/rivals.ts";
import { DEFAULT_SECONDS } from "../../engine/game/timer.ts";
import type { Refusal } from "../../refusal.ts";
import type { Dispatch } from "../../ui/store.ts";

export interface Settings {
  readonly lang: string;
  readonly size: Size;
  readonly seconds: number;
  readonly options: GameRules;
}

/** All that it takes to start a round. */
export type Terms = Invitation & { readonly seconds: number };

/** The word that the player is putting together. */
export interface Spelling {
  readonly text: string;
  readonly path: readonly number[];
}

/** The answer to the last word, with the cells that stay drawn for a moment. */
export type Reply =
  | { readonly ruling: Ruling; readonly echo: readonly number[] }
  | { readonly refusal: Refusal }
  /** The word was typed without its accents, and now waits in the field with them. */
  | { readonly offer: string };

/** A game, or a day's result whose words are no longer kept. */
export type Shared = { readonly game: Game } | { readonly day: DayResult };

type PlayDialog =
  | { readonly kind: "meaning"; readonly word: string; readonly spellings?: readonly string[] | undefined }
  | { readonly kind: "share"; readonly shared: Shared };

export interface PlayState {
  // On /play these six are in the browser's storage, and shared with other tabs.
  readonly settings: Settings;
  /** The game in play or just ended. Null once the player has left its results. */
  readonly game: Game | null;
  readonly records: Records;
  readonly metBoards: readonly string[];
  readonly rivals: Rivals;
  /** What the player's links call them. */
  readonly name: string;

  /** The time of the last action. It is 0 in the build, which knows no date. */
  readonly now: number;
  /** From the address. Its board stays hidden, so that nobody studies it before the clock runs. */
  readonly invitation?: Invitation | undefined;
  /** On /embed, the round that the frame is for. It stands in for the lobby. */
  readonly embedded?: Invitation | undefined;
  /** A round that waits for its words. If it would end another, it first waits for the player's consent. */
  readonly order?: { readonly terms: Terms; readonly mayEnd?: number | undefined } | undefined;
  readonly problem?: string | undefined;
  /** An earlier game, whose results are shown again. */
  readonly recalled?: Game | undefined;
  // A game is named by its `startedAt`.
  /** The game from which this tab has gone to the lobby. */
  readonly setAside?: number | undefined;
  /** The game whose clock this tab has shown, until it has also shown that the time is up. */
  readonly watched?: number | undefined;
  readonly refereed?: { readonly game: number; readonly referee: Referee } | undefined;
  readonly spelling: Spelling;
  readonly reply?: Reply | undefined;
  /** The words that the player asked the nudge to pass over, the latest last. */
  readonly passed: readonly string[];
  readonly dialog?: PlayDialog | undefined;
}

export type RoundAction =
  | { type: "type"; text: string }
  | { type: "tap"; cell: number }
  | { type: "trace"; path: readonly number[] }
  | { type: "enter" }
  | { type: "fade-echo" }
  | { type: "hint" }
  | { type: "nudge-to"; word: string }
  | { type: "another-word" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "finish" };

export type PlayAction =
  | RoundAction
  | { type: "tick" }
  | { type: "set"; changes: Partial<Settings> }
  | { type: "set-name"; name: string }
  | { type: "open-link"; invitation: Invitation }
  | { type: "order"; terms: Terms }
  | { type: "order-daily"; day?: string }
  | { type: "confirm-order" }
  | { type: "cancel-order" }
  | { type: "dealt"; board: Board; goal: readonly string[] | undefined; referee: Referee }
  | { type: "refereed"; game: number; referee: Referee }
  | { type: "failed"; problem: string }
  | { type: "words-noted"; game: Game }
  | { type: "time-up-shown" }
  | { type: "keep-looking" }
  | { type: "show-answers" }
  | { type: "to-lobby" }
  | { type: "to-game" }
  | { type: "recall"; game: Game }
  | { type: "dialog"; dialog: PlayDialog | undefined };

export interface PlayProps {
  state: PlayState;
  dispatch: Dispatch<PlayAction>;
}

export interface GameProps extends PlayProps {
  game: Game;
  referee: Referee;
}

export const NO_SPELLING: Spelling = { text: "", path: [] };

export function blankState(): PlayState {
  const settings = {
    lang: "en",
    size: 4,
    seconds: DEFAULT_SECONDS,
    options: { rules: "letters", distinct: false },
  } as const;
  return {
    settings,
    game: null,
    records: NO_RECORDS,
    metBoards: [],
    rivals: [],
    name: "",
    now: 0,
    spelling: NO_SPELLING,
    passed: [],
  };
}

/** The game that this tab is to show, or none for the lobby. */
export function gameInView({ invitation, recalled, game, setAside }: PlayState): Game | undefined {
  if (invitation) return undefined;
  return recalled ?? (game && game.startedAt !== setAside ? game : undefined);
}

/** The game in view, once its words are there. */
export function gameOnShow(state: PlayState): { game: Game; referee: Referee } | undefined {
  const [game, { refereed }] = [gameInView(state), state];
  return game && refereed?.game === game.startedAt ? { game, referee: refereed.referee } : undefined;
}

/** The order would end a round, and the player has not agreed to that. */
export function needsConsent({ order, game }: PlayState): boolean {
  return order !== undefined && game !== null && !game.isRecorded && order.mayEnd !== game.startedAt;
}

export function isTimeJustUp(state: PlayState): boolean {
  const game = gameInView(state);
  return game !== undefined && game.startedAt === state.watched && isOver(game) && !game.round.stopped;
}
