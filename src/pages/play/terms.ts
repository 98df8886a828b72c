// A round's terms and results, in words and in links.

import { type Invitation, invitationAddress } from "../../api/invitation.ts";
import { noonOf } from "../../engine/game/day.ts";
import { scoreOf } from "../../engine/game/round.ts";
import { isSize } from "../../engine/game/sizes.ts";
import { type Game, secondsOf } from "../../engine/game/solo/game.ts";
import type { DayResult } from "../../engine/game/solo/records.ts";
import type { PlayTexts } from "../../texts/generated/types.ts";
import type { PlayDialog, Terms } from "./state.ts";

const BAR_SQUARES = 10;

export function headlineOf(texts: PlayTexts, { toBeat, goal, day }: Invitation): string {
  if (toBeat) return texts.challenged({ points: toBeat });
  if (goal) return texts.wordsToFind({ words: goal.length });
  return day ? texts.dailyBoard : texts.invited;
}

/** The same kind of round on a new board. */
export function termsLike({ lang, round, goal, clues }: Game): Terms {
  const size = !goal && isSize(round.board.rows) ? round.board.rows : undefined;
  return { lang, size, goal, clues, seconds: secondsOf(round), options: round.options };
}

const worthBeating = (points: number) => (points > 0 ? points : undefined);

export function challengeOf(texts: PlayTexts, game: Game): PlayDialog {
  const { board } = game.round;
  const invitation = { ...termsLike(game), board, size: undefined, toBeat: worthBeating(scoreOf(game.round)) };
  return { kind: "share", address: invitationAddress("game", invitation), text: headlineOf(texts, invitation) };
}

/** A result to pass on. Neither it nor its link shows a letter of the board. */
export function shareOfDay(texts: PlayTexts, result: DayResult, streak: number): PlayDialog {
  const { day, found, of, points } = result;
  const filled = of > 0 ? Math.ceil((found / of) * (BAR_SQUARES - 1)) + Number(found === of) : 0;
  const parts = [
    `Boggle Buddy ${day}`,
    "🟩".repeat(filled) + "⬜".repeat(BAR_SQUARES - filled),
    `${texts.words} ${found}/${of}`,
    withMinus(texts.points({ points })),
    streak > 1 && `🔥${streak}`,
  ];
  const address = invitationAddress("game", { ...result, toBeat: worthBeating(points) });
  return { kind: "share", address, text: parts.filter(Boolean).join(" · ") };
}

export function dayName(reader: string, day: string): string {
  return noonOf(day).toLocaleDateString(reader, { weekday: "short", day: "numeric", month: "short" });
}

/** A score, or a text that holds one, with a real minus sign. */
export const withMinus = (score: number | string): string => `${score}`.replace(/-(?=\d)/, "−");

/** Such as `+5` or `−1`. */
export const signed = (points: number): string => (points < 0 ? withMinus(points) : `+${points}`);
