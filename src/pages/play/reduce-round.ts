// What a player does while the board is on the screen.
import { foundWords, pauseRound, phaseOf, type Round, resumeRound, stopRound } from "../../engine/game/round.ts";
import { enterWord } from "../../engine/game/solo/enter-word.ts";
import { isOver, liveRound, withLiveRound } from "../../engine/game/solo/game.ts";
import { nextTarget, nudgeTo, pressBulb } from "../../engine/game/solo/nudging.ts";
import { shareOf } from "../../engine/game/solo/progress.ts";
import { withRecent } from "../../engine/game/solo/records.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { attempt, Refusal } from "../../refusal.ts";
import { tap } from "../../ui/tray/swipe.ts";
import { gameOnShow, NO_SPELLING, type PlayState, type RoundAction } from "./state.ts";

export function reduceRound(state: PlayState, action: RoundAction): PlayState {
  const shown = gameOnShow(state);
  if (!shown || isOver(shown.game)) return state;
  const [{ game, referee }, { spelling, reply, passed, now }] = [shown, state];
  const round = liveRound(game);

  function withRound(next: Round): PlayState {
    if (next === round) return state;
    const changed = withLiveRound(game, next);
    // A word that is found afterwards goes to the records at once, since the player may never finish looking.
    const isLateWord = game.overtime && next.guesses !== round.guesses;
    const records = isLateWord ? withRecent(state.records, withLiveRound(game, stopRound(next, now))) : state.records;
    return { ...state, records, game: { ...changed, share: shareOf(referee.targets, changed.round) } };
  }
  const along = (path: readonly number[]): PlayState => ({
    ...state,
    spelling: { path, text: referee.spell(path, foundWords(round)) },
  });

  function enter(typed: string): PlayState {
    const { round: next, ruling } = enterWord(round, referee, typed, now);
    const meant = ruling?.outcome === "rejected" && referee.withAccents(typed);
    if (meant) return { ...state, spelling: { text: meant.word, path: meant.path }, reply: { offer: meant.word } };
    return { ...withRound(next), spelling: NO_SPELLING, reply: ruling && { ruling, echo: spelling.path } };
  }

  if (action.type === "finish") return withRound(stopRound(round, now));
  if (action.type === "resume") return withRound(resumeRound(round, now));
  if (action.type === "fade-echo")
    return reply && "echo" in reply ? { ...state, reply: { ...reply, echo: [] } } : state;
  if (phaseOf(round, now) !== "playing") return state;
  switch (action.type) {
    case "type":
      return { ...state, spelling: { text: action.text, path: referee.trace(action.text) } };
    case "tap": {
      const { path } = spelling;
      return along(action.cell === path.at(-1) ? path.slice(0, -1) : tap(round.board, path, action.cell));
    }
    case "trace":
      return along(action.path);
    case "hint":
      return withRound(pressBulb(round, referee, spelling.path, passed));
    case "nudge-to":
      return withRound(
        nudgeTo(
          round,
          referee.targets.find(({ word }) => word === action.word),
        ),
      );
    case "another-word": {
      const skipped = round.clue ? [...passed.filter((word) => word !== round.clue?.word), round.clue.word] : passed;
      return { ...withRound(nudgeTo(round, nextTarget(round, referee, skipped))), passed: skipped };
    }
    case "pause":
      return withRound(pauseRound(round, now));
    case "enter": {
      if (trimTyped(spelling.text) === "") return state;
      const entered = attempt(() => enter(spelling.text));
      // A word that cannot be judged costs the player nothing.
      return entered instanceof Refusal ? { ...state, spelling: NO_SPELLING, reply: { refusal: entered } } : entered;
    }
  }
}
