import type { SeatChanges } from "../../engine/game/table/reduce.ts";
import type { Seat, Settings } from "../../engine/game/table/table.ts";
import { Menu } from "../options.tsx";
import { useSite, useTexts } from "../site.ts";
import { HandicapFields } from "./handicap-fields.tsx";

interface SeatFieldsProps {
  seat: Pick<Seat, "lang" | "team" | "min" | "bonus">;
  settings: Settings;
  onChange(changes: Pick<SeatChanges, "team" | "min" | "bonus"> & { lang?: string }): void;
}

/** A player's language and team, where the settings leave a choice, and their head start. */
export function SeatFields({ seat, settings, onChange }: SeatFieldsProps) {
  const [texts, { dictionaries }] = [useTexts("standings"), useSite()];
  const languages = Object.entries(dictionaries).map(([lang, { name }]) => [lang, name] as const);
  const teams = Array.from({ length: settings.teams }, (_, at) => [at + 1, texts.team({ team: at + 1 })] as const);
  return (
    <>
      {settings.mixed && (
        <label class="field">
          {texts.playsIn}
          <Menu value={seat.lang ?? settings.lang} choices={languages} onChange={(lang) => onChange({ lang })} />
        </label>
      )}
      {teams.length > 1 && (
        <label class="field">
          {texts.playsFor}
          <Menu value={seat.team} choices={teams} onChange={(team) => onChange({ team })} />
        </label>
      )}
      <HandicapFields handicap={seat} settings={settings} onChange={onChange} />
    </>
  );
}
