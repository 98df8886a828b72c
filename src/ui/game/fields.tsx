// The choices that both pages offer for a game.
import { MAX_TEAMS } from "../../engine/game/table/limits.ts";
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

interface GameFieldsProps extends SettingsProps {
  /** Offer a round with no time limit. */
  endless?: boolean;
  /** Offer to keep everybody to the table's language. */
  offersMixed?: boolean;
}

/** The game's length and its teams in plain sight, and the rules in a fold that names those in force. */
export function GameFields({ settings, endless, offersMixed, onChange }: GameFieldsProps) {
  const [texts, page] = [useTexts("standings"), useTexts("page")];
  const inForce = [
    page.ruleNames[settings.rules],
    ...useOptionNames({ min: settings.min, distinct: settings.distinct }),
  ];
  return (
    <>
      <div class="game-fields">
        <FinishMenu settings={settings} onChange={onChange} />
        <TeamsMenu settings={settings} onChange={onChange} />
      </div>
      <details class="fold">
        <summary>
          <span>
            {page.options}
            <small class="muted">{inForce.join(" · ")}</small>
          </span>
        </summary>
        <div class="stack">
          <RulesMenu options={settings} onChange={onChange} />
          <TimeMenu seconds={settings.time} endless={endless} onChange={(time) => onChange({ time })} />
          <RuleFields options={settings} onChange={onChange} />
          <Switch
            name="strike"
            label={texts.strike}
            isOn={settings.strike}
            onChange={(strike) => onChange({ strike })}
          />
          {offersMixed && (
            <Switch name="mixed" label={texts.mixed} isOn={settings.mixed} onChange={(mixed) => onChange({ mixed })} />
          )}
        </div>
      </details>
    </>
  );
}

export function TeamsMenu({ settings, onChange }: SettingsProps) {
  const texts = useTexts("standings");
  const nameOf = (teams: number) => [texts.noTeams, texts.oneTeam][teams] ?? texts.teamCount({ teams });
  const choices = Array.from({ length: MAX_TEAMS + 1 }, (_, teams) => [teams, nameOf(teams)] as const);
  return (
    <label class="field">
      {texts.teams}
      <Menu name="teams" value={settings.teams} choices={choices} onChange={(teams) => onChange({ teams })} />
    </label>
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
