import type { GameRules } from "../../../engine/game/round.ts";
import { SIZES } from "../../../engine/game/sizes.ts";
import { kindOf } from "../../../engine/game/solo/records.ts";
import { withMinus } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { LanguageMenu, RuleFields, RulesMenu, useOptionNames } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import { TimeMenu } from "../../../ui/timer/time-menu.tsx";
import type { PlayProps, Settings } from "../state.ts";

/** The settings, which hold for the board of the day too, and a roll. */
export function Setup({ state: { settings, records }, dispatch }: PlayProps) {
  const [texts, shared] = [useTexts("play"), useTexts("page")];
  const { lang, size, seconds, options } = settings;
  const set = (changes: Partial<Settings>) => dispatch({ type: "set", changes });
  const setRules = (changes: Partial<GameRules>) => set({ options: { ...options, ...changes } });
  const bent = useOptionNames({ min: options.min, distinct: options.distinct });
  const best = records.best[kindOf(lang, { rows: size, columns: size }, seconds, options)];
  return (
    <section id="setup" class="card stack">
      <h2>{texts.newBoard}</h2>
      <fieldset class="segments">
        <legend class="unseen">{shared.size}</legend>
        {SIZES.map((each) => (
          <label key={each}>
            <input type="radio" name="size" value={each} checked={each === size} onChange={() => set({ size: each })} />
            {each}×{each}
          </label>
        ))}
      </fieldset>
      <div class="grid">
        <div class="field">
          <span aria-hidden="true">{texts.words}</span>
          <LanguageMenu lang={lang} onChange={(lang) => set({ lang })} />
        </div>
        <TimeMenu seconds={seconds} onChange={(seconds) => set({ seconds })} endless />
      </div>
      <button type="button" class="primary big" onClick={() => dispatch({ type: "order", terms: settings })}>
        <Icon name="dice" />
        {texts.rollDice}
      </button>
      <small id="rules" class="muted note">
        {[texts.ruleNotes[options.rules], ...bent.map((name) => `${name}.`)].join(" ")}
      </small>
      {best !== undefined && (
        <small id="best" class="note">
          {withMinus(texts.bestScore({ points: best }))}
        </small>
      )}
      <details class="fold">
        <summary>
          <Icon name="sliders" />
          {shared.options}
        </summary>
        <div class="stack">
          <RulesMenu options={options} onChange={setRules} />
          <RuleFields options={options} onChange={setRules} />
        </div>
      </details>
    </section>
  );
}
