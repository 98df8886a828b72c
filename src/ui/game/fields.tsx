// The choices that both pages offer for a game.
import type { Finish, Settings } from "../../engine/game/table/table.ts";
import { Menu, RuleFields, RulesMenu, Switch, useOptionNames } from "../options.tsx";
import { useTexts } from "../site.ts";
import { TimeMenu } from "../timer/time-menu.tsx";

const ROUNDS = [1, 3, 5, 10];
const TARGETS = [25, 50, 100, 200];

/** A hunt scores in hundreds. */
export const scaleOf = ({ rules }: Pick<Settings, "rules">) => (rules === "hunt" ? 100 : 1);

interface SettingsProps {
  settings: Settings;
  onChange(changes: Partial<Settings>): void;
}

/** The rules and the game's end in plain sight, and the rest in a fold that names what is in force. */
export function GameFields({ settings, endless, onChange }: SettingsProps & { endless?: boolean }) {
  const [texts, page] = [useTexts("standings"), useTexts("page")];
  const inForce = useOptionNames({ min: settings.min, distinct: settings.distinct });
  return (
    <>
      <div class="game-fields">
        <RulesMenu options={settings} onChange={onChange} />
        <FinishMenu settings={settings} onChange={onChange} />
      </div>
      <details class="fold">
        <summary>
          <span>
            {page.options}
            {inForce.length > 0 && <small class="muted">{inForce.join(" · ")}</small>}
          </span>
        </summary>
        <div class="stack">
          <TimeMenu seconds={settings.time} endless={endless} onChange={(time) => onChange({ time })} />
          <RuleFields options={settings} onChange={onChange} />
          <Switch
            name="strike"
            label={texts.strike}
            isOn={settings.strike}
            onChange={(strike) => onChange({ strike })}
          />
        </div>
      </details>
    </>
  );
}

function FinishMenu({ settings, onChange }: SettingsProps) {
  const texts = useTexts("standings");
  const finishes: Finish[] = [
    { rounds: 0, target: 0 },
    ...ROUNDS.map((rounds) => ({ rounds, target: 0 })),
    ...TARGETS.map((target) => ({ rounds: 0, target: target * scaleOf(settings) })),
    { rounds: settings.rounds, target: settings.target },
  ];
  const nameOf = ({ rounds, target }: Finish) =>
    [rounds > 0 && texts.afterRounds({ rounds }), target > 0 && texts.atPoints({ points: target })]
      .filter(Boolean)
      .join(" / ") || texts.noFinish;
  const byName = new Map(finishes.map((finish) => [nameOf(finish), finish]));
  return (
    <label class="field">
      {texts.finish}
      <Menu
        name="finish"
        value={nameOf(settings)}
        choices={[...byName.keys()].map((name) => [name, name])}
        onChange={(name) => onChange({ ...byName.get(name) })}
      />
    </label>
  );
}
