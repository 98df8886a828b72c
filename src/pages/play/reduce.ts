import type { Invitation } from "../../api/invitation.ts";
import { dayOf } from "../../engine/game/day.ts";
import { phaseOf, startRound } from "../../engine/game/round.ts";
import { isSameResult, resultOf } from "../../engine/game/solo/duel.ts";
import { type Game, isOver, keepLooking } from "../../engine/game/solo/game.ts";
import { hasMet, meet } from "../../engine/game/solo/met-boards.ts";
import { shareOf } from "../../engine/game/solo/progress.ts";
import { record, resultOn, withShared, withWordsNoted } from "../../engine/game/solo/records.ts";
import { boardKey, boardKeyOf, countedGameOn, rivalsOn, withRival } from "../../engine/game/solo/rivals.ts";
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
  const { game, now } = state;
  if (!game || game.isRecorded) return state;
  if (phaseOf(game.round, now) === "over") return recorded(state);
  // Its own board is met only once it is recorded, so this one was played before or its answers have been seen.
  const isSpoiled = !game.isPractice && hasMet(state.metBoards, game.round.board, game.lang);
  return isSpoiled ? { ...state, game: { ...game, isPractice: true } } : state;
}

/** With the game in the records as it stands. */
function recorded(state: PlayState): PlayState {
  if (!state.game) return state;
  const { game, records } = record(state.records, state.game);
  const isDuel = rivalsOn(state.rivals, boardKeyOf(game)).length > 0;
  const metBoards = meet(state.metBoards, game.round.board, game.lang);
  return { ...state, game, metBoards, records: isDuel ? withShared(records, game) : records };
}

const FRESH = { problem: undefined, spelling: NO_SPELLING, reply: undefined, passed: [], watched: undefined } as const;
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
    case "set-name":
      return { ...state, name: action.name };
    case "open-link":
      return openLink(state, action.invitation);
    case "order":
      return { ...state, order: { terms: action.terms }, problem: undefined };
    case "order-daily": {
      // The lobby may have been drawn before midnight, so only the action knows which day it is.
      const terms = { ...state.settings, day: action.day ?? dayOf(new Date(now)) };
      return act(state, isUnderWay(game, boardKey(terms)) ? { type: "to-game" } : { type: "order", terms });
    }
    case "confirm-order":
      return { ...state, order: order && { ...order, mayEnd: game?.startedAt } };
    case "cancel-order":
      return needsConsent(state) ? { ...state, order: undefined } : state;
    case "dealt":
      return begin(state, action);
    case "refereed":
      return { ...state, ...FRESH, refereed: { game: action.game, referee: action.referee } };
    case "failed":
      return {
        ...state,
        order: undefined,
        recalled: undefined,
        setAside: game?.startedAt,
        problem: action.problem,
        invitation: state.invitation ?? state.embedded,
      };
    case "words-noted":
      return { ...state, records: withWordsNoted(state.records, action.game) };
    case "time-up-shown":
      return { ...state, watched: undefined };
    case "keep-looking":
      return isInResults && !game.areAnswersShown ? { ...state, ...FRESH, game: keepLooking(game, now) } : state;
    case "show-answers":
      return isInResults ? { ...state, game: { ...game, areAnswersShown: true } } : state;
    case "to-lobby":
      return {
        ...state,
        ...TO_GAME,
        invitation: state.embedded,
        game: isInResults ? null : game,
        setAside: game?.startedAt,
      };
    case "to-game":
      return { ...state, ...TO_GAME };
    case "recall": {
      const isCurrent = action.game.startedAt === game?.startedAt;
      return { ...state, ...TO_GAME, recalled: isCurrent ? undefined : { ...action.game, areAnswersShown: true } };
    }
    case "dialog": {
      const { dialog } = action;
      const shared = dialog?.kind === "share" && "game" in dialog.shared && dialog.shared.game;
      return { ...state, dialog, records: shared ? withShared(state.records, shared) : state.records };
    }
    default:
      return reduceRound(state, action);
  }
}

const isUnderWay = (game: Game | null, board: string | undefined) =>
  game !== null && !game.isRecorded && boardKeyOf(game) === board;

/** A duel's sender joins the rivals on its board. Someone who has played that board sees the comparison at once. */
function openLink(state: PlayState, invitation: Invitation): PlayState {
  const [{ result, seconds }, board] = [invitation, boardKey(invitation)];
  if (!result || !board) return { ...state, invitation };
  const played = countedGameOn(state.records, board);
  const isOwn = played && isSameResult(resultOf(played, state.name), result);
  const next = isOwn ? state : { ...state, rivals: withRival(state.rivals, board, { ...result, seconds }) };
  if (played) return act({ ...next, records: withShared(state.records, played) }, { type: "recall", game: played });
  return isUnderWay(state.game, board) ? act(next, { type: "to-game" }) : { ...next, invitation };
}

/** The game that it replaces goes into the records as it stands, so no board of the day is tried twice. */
function begin(state: PlayState, { board, goal, referee }: Extract<PlayAction, { type: "dealt" }>): PlayState {
  const { order, now } = state;
  if (!order || needsConsent(state)) return state;
  const { lang, options, seconds, toBeat, clues, ownClues, day } = order.terms;
  const { records, metBoards } = recorded(state);
  const isPractice = day ? resultOn(records.days, day, lang, board.rows) !== undefined : false;
  const round = startRound(board, options, seconds, now);
  const game: Game = {
    lang,
    // Two games never share a name, even if the device's clock was set back.
    startedAt: Math.max(now, (state.game?.startedAt ?? 0) + 1, (records.recent[0]?.startedAt ?? 0) + 1),
    toBeat,
    goal,
    clues,
    ownClues,
    day,
    isPractice,
    round,
    share: shareOf(referee.targets, round),
  };
  const refereed = { game: game.startedAt, referee };
  return { ...state, ...TO_GAME, game, records, metBoards, refereed };
}
