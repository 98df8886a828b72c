// What /play does with a dictionary. It is a late chunk, since the lobby needs no search.
import type { Invitation } from "../../../api/invitation.ts";
import { noteWords } from "../../../browser/my-words.ts";
import type { BoardWords } from "../../../browser/server-words.ts";
import type { Board } from "../../../engine/board/board.ts";
import { casualRoll, dailyRoll, dateOf } from "../../../engine/game/casual-roll.ts";
import { makeBoard } from "../../../engine/game/make/make-board.ts";
import type { Game } from "../../../engine/game/solo/game.ts";
import { wordsOfGame } from "../../../engine/game/solo/my-words.ts";
import { Referee } from "../../../engine/game/solo/referee.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";

/** The board to play on. One that is made for a goal keeps those of its words that fit. */
export function deal({ board, day, size, goal }: Invitation, words: BoardWords) {
  const [given, dictionary] = [words.board ?? board, words.dictionaryFor([])];
  if (given) return { board: given, goal };
  if (day) return { board: dailyRoll(dictionary, dateOf(day), { size }).board, goal };
  if (!goal) return { board: casualRoll(dictionary, { size }).board, goal };
  const made = makeBoard(goal, { size, dictionary });
  const placed = goal.filter((word) => !made.missing.includes(word));
  return { board: made.board, goal: placed.length > 0 ? placed : goal };
}

type Refereed = Pick<Invitation, "options" | "goal"> & { board: Board };

export function newReferee({ board, options, goal }: Refereed, words: BoardWords, texts: EngineTexts): Referee {
  return new Referee(board, words.dictionaryFor([]), { ...options, goal, texts }, words.dictionaryFor);
}

export const noteWordsOf = (game: Game, referee: Referee): void => noteWords(wordsOfGame(game, referee));
