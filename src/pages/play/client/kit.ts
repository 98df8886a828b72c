// What /play loads together with a dictionary.

import type { Invitation } from "../../../api/invitation.ts";
import { noteWords } from "../../../browser/my-words.ts";
import { casualRoll, dailyRoll, dateOf } from "../../../engine/game/casual-roll.ts";
import { makeBoard } from "../../../engine/game/make/make-board.ts";
import type { Game } from "../../../engine/game/solo/game.ts";
import { wordsOfGame } from "../../../engine/game/solo/my-words.ts";
import type { Referee } from "../../../engine/game/solo/referee.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";

export { Referee } from "../../../engine/game/solo/referee.ts";
export { GameView } from "../game-view.tsx";

/** The board to play on. One that is made for a goal keeps those of its words that fit. */
export function deal({ board, day, size, goal }: Invitation, dictionary: Dictionary) {
  if (board) return { board, goal };
  if (day) return { board: dailyRoll(dictionary, dateOf(day), { size }).board, goal };
  if (!goal) return { board: casualRoll(dictionary, { size }).board, goal };
  const made = makeBoard(goal, { size, dictionary });
  return {
    board: made.board,
    goal: made.words.length > 0 ? goal.filter((word) => !made.missing.includes(word)) : goal,
  };
}

export const noteWordsOf = (game: Game, referee: Referee): void => noteWords(wordsOfGame(game, referee));
