import type { Handicap } from "../../engine/game/table/table.ts";
import { useTexts } from "../site.ts";

/** A player's handicap in a few words, or nothing. */
export function HandicapNote({ handicap: { min, bonus } }: { handicap: Handicap }) {
  const texts = useTexts("page");
  const parts = [
    min > 0 && `${texts.min}: ${texts.letters({ letters: min })}`,
    bonus > 0 && `+${texts.points({ points: bonus })}`,
  ].filter(Boolean);
  return parts.length > 0 ? <small class="muted">{parts.join(" · ")}</small> : null;
}
