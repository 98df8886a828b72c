import type { TimerTexts } from "../../texts/generated/types.ts";
import { Menu } from "../options.tsx";
import { useTexts } from "../site.ts";

const USUAL_SECONDS = [60, 120, 180, 240, 300, 600];

interface TimeMenuProps {
  seconds: number;
  /** Offer a round with no limit, which is 0 seconds. */
  endless?: boolean | undefined;
  onChange(seconds: number): void;
}

export function TimeMenu({ seconds, endless, onChange }: TimeMenuProps) {
  const texts = useTexts("timer");
  const lengths = new Set([...USUAL_SECONDS, ...(endless ? [0] : []), seconds]);
  const choices = [...lengths].map((each) => [each, lengthName(texts, each)] as const);
  return (
    <label class="field">
      {texts.time}
      <Menu name="time" value={seconds} choices={choices} onChange={onChange} />
    </label>
  );
}

export function lengthName(texts: TimerTexts, seconds: number): string {
  if (seconds === 0) return texts.noLimit;
  return seconds % 60 === 0 ? texts.minutes({ minutes: seconds / 60 }) : `${seconds} s`;
}
