// What a player sends after a game. Neither the text nor the link shows a word, and a day's shows no letter.
import type { Invitation } from "../../api/invitation.ts";
import { cleanName } from "../../api/result-code.ts";
import { dayOf } from "../../engine/game/day.ts";
import { resultOf } from "../../engine/game/solo/duel.ts";
import { type Game, isCounted } from "../../engine/game/solo/game.ts";
import { type DayResult, resultOn, streakOn } from "../../engine/game/solo/records.ts";
import type { PlayTexts } from "../../texts/generated/types.ts";
import { withMinus } from "../../ui/game/format.ts";
import type { PlayState, Shared } from "./state.ts";
import { headlineOf, termsLike } from "./terms.ts";

const BAR_SQUARES = 10;

interface Message {
  readonly invitation: Invitation;
  readonly text: string;
}

export function messageOf(texts: PlayTexts, { records, name, now }: PlayState, shared: Shared): Message {
  const streak = streakOn(records.days, dayOf(new Date(now)));
  if ("day" in shared) {
    const { day, lang, size, seconds, options, points } = shared.day;
    const invitation = { day, lang, size, seconds, options, toBeat: points > 0 ? points : undefined };
    return { invitation, text: summaryOf(texts, shared.day, streak) };
  }
  const { game } = shared;
  if (!isCounted(game)) return { invitation: roundOf(game), text: headlineOf(texts, roundOf(game)) };
  const invitation = { ...roundOf(game), result: resultOf(game, cleanName(name)) };
  const day = game.day && resultOn(records.days, game.day, game.lang, game.round.board.rows);
  return { invitation, text: day ? summaryOf(texts, day, streak) : headlineOf(texts, invitation) };
}

/** This very round, for someone else to play. */
function roundOf(game: Game): Invitation {
  const { day, round } = game;
  return { ...termsLike(game), ...(day ? { day, size: round.board.rows } : { board: round.board, size: undefined }) };
}

function summaryOf(texts: PlayTexts, { day, found, of, points }: DayResult, streak: number): string {
  const filled = of > 0 ? Math.ceil((found / of) * (BAR_SQUARES - 1)) + Number(found === of) : 0;
  const parts = [
    `Boggle Buddy ${day}`,
    "🟩".repeat(filled) + "⬜".repeat(BAR_SQUARES - filled),
    `${texts.words} ${found}/${of}`,
    withMinus(texts.points({ points })),
    streak > 1 && `🔥${streak}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
