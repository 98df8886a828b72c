// What a player does while the board is on the screen.
import { foundWords, pauseRound, phaseOf, type Round, resumeRound, stopRound } from "../../engine/game/round.ts";
import { enterWord } from "../../engine/game/solo/enter-word.ts";
import { isOver, liveRound, withLiveRound } from "../../engine/game/solo/game.ts";
import { takeHint } from "../../engine/game/solo/hint.ts";
import { shareOf } from "../../engine/game/solo/progress.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { isRefusal } from "../../ui/is-refusal.ts";
import { tap } from "../../ui/tray/swipe.ts";
import { gameOnShow, NO_SPELLING, type PlayState, type RoundAction } from "./state.ts";

export function reduceRound(state: PlayState, action: RoundAction): PlayState {
  const shown = gameOnShow(state);
  if (!shown || isOver(shown.game)) return state;
  const [{ game, referee }, { spelling, reply, now }] = [shown, state];
  const round = liveRound(game);

  function withRound(next: Round): PlayState {
    if (next === round) return state;
    const changed = withLiveRound(game, next);
    return { ...state, game: { ...changed, share: shareOf(referee.targets, changed.round) } };
  }
  const along = (path: readonly number[]): PlayState => ({
    ...state,
    spelling: { path, text: referee.spell(path, foundWords(round)) },
  });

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
      return withRound(takeHint(round, referee, now, action.after));
    case "pause":
      return withRound(pauseRound(round, now));
    case "enter":
      if (trimTyped(spelling.text) === "") return state;
      try {
        const { round: next, ruling } = enterWord(round, referee, spelling.text, now);
        return { ...withRound(next), spelling: NO_SPELLING, reply: ruling && { ruling, echo: spelling.path } };
      } catch (refusal) {
        // A word that cannot be judged costs the player nothing.
        if (isRefusal(refusal)) return { ...state, spelling: NO_SPELLING, reply: { refusal } };
        throw refusal;
      }
  }
}
