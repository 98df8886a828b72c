import type { Handicap, Settings } from "../../engine/game/table/table.ts";
import { Menu } from "../options.tsx";
import { useTexts } from "../site.ts";
import { scaleOf } from "./fields.tsx";

const BONUSES = [1, 2, 3, 5, 10];
const MINIMUMS = [1, 2, 3, 4, 5];

interface HandicapProps {
  handicap: Handicap;
  settings: Settings;
  onChange(changes: Partial<Handicap>): void;
}

export function HandicapFields({ handicap: { min, bonus }, settings, onChange }: HandicapProps) {
  const [texts, page] = [useTexts("standings"), useTexts("page")];
  const choices = (usual: number[], chosen: number, none: string, name: (value: number) => string) =>
    [...new Set([0, ...usual, chosen])].map((value) => [value, value === 0 ? none : name(value)] as const);
  const bonuses = BONUSES.map((each) => each * scaleOf(settings));
  return (
    <>
      <label class="field">
        {page.min}
        <Menu
          value={min}
          choices={choices(MINIMUMS, min, texts.sameForAll, (letters) => page.letters({ letters }))}
          onChange={(min) => onChange({ min })}
        />
      </label>
      <label class="field">
        {texts.bonus}
        <Menu
          value={bonus}
          choices={choices(bonuses, bonus, texts.noBonus, (points) => page.points({ points }))}
          onChange={(bonus) => onChange({ bonus })}
        />
      </label>
    </>
  );
}
