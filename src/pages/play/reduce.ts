import { phaseOf, startRound } from "../../engine/game/round.ts";
import { type Game, isOver, keepLooking } from "../../engine/game/solo/game.ts";
import { hasMet, meet } from "../../engine/game/solo/met-boards.ts";
import { shareOf } from "../../engine/game/solo/progress.ts";
import { record, resultOn } from "../../engine/game/solo/records.ts";
import { reduceRound } from "./reduce-round.ts";
import { gameInView, gameOnShow, NO_SPELLING, needsConsent, type PlayAction, type PlayState } from "./state.ts";

/** Every action is told the time, so that the reducer reads no clock. */
export type TimedAction = PlayAction & { readonly now: number };

/** The clock may have ended the round before the action, and the action may end it too. */
export function reduce(state: PlayState, action: TimedAction): PlayState {
  const next = settled(act(settled({ ...state, now: action.now }), action));
  const shown = gameOnShow(next)?.game;
  return shown && !shown.isRecorded ? { ...next, watched: shown.startedAt } : next;
}

function settled(state: PlayState): PlayState {
  const { game, records, now } = state;
  if (!game || game.isRecorded || phaseOf(game.round, now) !== "over") return state;
  return { ...state, ...record(records, game) };
}

const FRESH = { problem: undefined, spelling: NO_SPELLING, reply: undefined, watched: undefined } as const;
const TO_GAME = {
  ...FRESH,
  order: undefined,
  invitation: undefined,
  recalled: undefined,
  setAside: undefined,
} as const;

function act(state: PlayState, action: PlayAction): PlayState {
  const { game, order, now } = state;
  const isInResults = game !== null && gameInView(state) === game && isOver(game);
  switch (action.type) {
    case "tick":
      return state;
    case "set":
      return { ...state, settings: { ...state.settings, ...action.changes }, order: undefined, problem: undefined };
    case "order":
      return { ...state, order: { terms: action.terms }, problem: undefined };
    case "confirm-order":
      return { ...state, order: order && { ...order, mayEnd: game?.startedAt } };
    case "cancel-order":
      return needsConsent(state) ? { ...state, order: undefined } : state;
    case "dealt":
      return begin(state, action);
    case "refereed":
      return { ...state, ...FRESH, refereed: { game: action.game, referee: action.referee } };
    case "failed":
      return { ...state, order: undefined, recalled: undefined, setAside: game?.startedAt, problem: action.problem };
    case "time-up-shown":
      return { ...state, watched: undefined };
    case "keep-looking":
      return isInResults && !game.areAnswersShown ? { ...state, ...FRESH, game: keepLooking(game, now) } : state;
    case "show-answers":
      return isInResults ? { ...state, game: { ...game, areAnswersShown: true } } : state;
    case "to-lobby":
      return { ...state, ...TO_GAME, game: isInResults ? null : game, setAside: game?.startedAt };
    case "to-game":
      return { ...state, ...TO_GAME };
    case "recall": {
      const isCurrent = action.game.startedAt === game?.startedAt;
      return { ...state, ...TO_GAME, recalled: isCurrent ? undefined : { ...action.game, areAnswersShown: true } };
    }
    case "dialog":
      return { ...state, dialog: action.dialog };
    default:
      return reduceRound(state, action);
  }
}

/** The game that it replaces goes into the records as it stands, so no board of the day is tried twice. */
function begin(state: PlayState, { board, goal, referee }: Extract<PlayAction, { type: "dealt" }>): PlayState {
  const { order, metBoards, now } = state;
  if (!order || needsConsent(state)) return state;
  const { lang, options, seconds, toBeat, clues, day } = order.terms;
  const { records } = state.game ? record(state.records, state.game) : state;
  const isPractice = day ? resultOn(records.days, day, lang, board.rows) !== undefined : false;
  const round = startRound(board, options, seconds, now);
  const game: Game = {
    lang,
    // Two games never share a name, even if the device's clock was set back.
    startedAt: Math.max(now, (state.game?.startedAt ?? 0) + 1, (records.recent[0]?.startedAt ?? 0) + 1),
    toBeat,
    goal,
    clues,
    day,
    isPractice: isPractice || hasMet(metBoards, board, lang),
    round,
    share: shareOf(referee.targets, round),
  };
  const refereed = { game: game.startedAt, referee };
  return { ...state, ...TO_GAME, game, records, metBoards: meet(metBoards, board, lang), refereed };
}
