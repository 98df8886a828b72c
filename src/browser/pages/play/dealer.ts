// What /play loads together with a dictionary.
import { casualRoll, dailyRoll } from "../../../engine/game/casual-roll.ts";
import { dateOf } from "../../../engine/game/day.ts";
import { makeBoard } from "../../../engine/game/make/make-board.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import type { Invitation } from "../../../ui/invitation.ts";

export { Referee } from "../../../engine/game/solo/referee.ts";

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
