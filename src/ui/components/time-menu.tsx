import type { GameTexts } from "../../texts/en/game.ts";

const MINUTES = [1, 2, 3, 4, 5, 10];

/** The length of a round, in seconds. 0 is no limit. */
export function TimeMenu({ texts, seconds, endless }: { texts: GameTexts; seconds: number; endless?: boolean }) {
  return (
    <label class="field">
      {texts.time}
      <select name="time">
        {[...MINUTES, ...(endless ? [0] : [])].map((minutes) => (
          <option value={minutes * 60} selected={minutes * 60 === seconds}>
            {lengthName(texts, minutes * 60)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function lengthName(texts: GameTexts, seconds: number): string {
  if (seconds === 0) return texts.noLimit;
  return seconds % 60 === 0 ? texts.minutes(seconds / 60) : `${seconds} s`;
}
