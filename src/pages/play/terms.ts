// A round's terms, in words.
import type { Invitation } from "../../api/invitation.ts";
import { noonOf } from "../../engine/game/day.ts";
import { isSize } from "../../engine/game/sizes.ts";
import { claimedScore } from "../../engine/game/solo/duel.ts";
import { type Game, secondsOf } from "../../engine/game/solo/game.ts";
import type { PlayTexts } from "../../texts/generated/types.ts";
import { withMinus } from "../../ui/game/format.ts";
import type { Terms } from "./state.ts";

export function headlineOf(texts: PlayTexts, { result, options, toBeat, goal, day }: Invitation): string {
  if (result && result.lost === 0) {
    const [{ name }, points] = [result, claimedScore(result, options.rules)];
    if (points > 0) return name ? texts.challengedBy({ name, points }) : texts.challenged({ points });
  }
  if (result) return result.name ? texts.duelWith({ name: result.name }) : texts.duel;
  if (toBeat) return texts.challenged({ points: toBeat });
  if (goal) return texts.wordsToFind({ words: goal.length });
  return day ? texts.dailyBoard : texts.invited;
}

/** The same kind of round on a new board. */
export function termsLike({ lang, round, goal, clues, ownClues }: Game): Terms {
  const size = !goal && isSize(round.board.rows) ? round.board.rows : undefined;
  return { lang, size, goal, clues, ownClues, seconds: secondsOf(round), options: round.options };
}

export function dayName(reader: string, day: string): string {
  return noonOf(day).toLocaleDateString(reader, { weekday: "short", day: "numeric", month: "short" });
}

/** Such as `+5` or `−1`. */
export const signed = (points: number): string => (points < 0 ? withMinus(points) : `+${points}`);
