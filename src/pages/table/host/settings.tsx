import type { Settings } from "../../../engine/game/table/table.ts";
import { EndGameButton, NewGameButton } from "../../../ui/game/endings.tsx";
import { GameFields } from "../../../ui/game/fields.tsx";
import { isProvisional } from "../../../ui/game/provisional.ts";
import { LanguageMenu, Switch } from "../../../ui/options.tsx";
import { useTexts } from "../../../ui/site.ts";
import type { SeatedProps } from "../props.ts";

export function TableSettings({ view: { settings, phase }, device }: SeatedProps) {
  const [texts, page] = [useTexts("host"), useTexts("page")];
  // The table takes `rules` without `min` to mean that rule set's own shortest word, so the two go together.
  const change = (changes: Partial<Settings>) =>
    device.ask(
      "/settings",
      "rules" in changes || "min" in changes ? { rules: settings.rules, min: settings.min, ...changes } : changes,
    );
  return (
    <>
      {phase === "playing" && <p class="muted">{texts.fromNextRound}</p>}
      <div class="field">
        <span aria-hidden="true">{page.language}</span>
        <LanguageMenu lang={settings.lang} onChange={(lang) => change({ lang })} />
      </div>
      <GameFields settings={settings} endless offersMixed onChange={change} />
      <Switch name="locked" label={texts.lock} isOn={settings.locked} onChange={(locked) => change({ locked })} />
    </>
  );
}

/** A new game would erase late words and shut out those of a silent phone, so it waits until they are settled. */
export function GameEndings({ view, device }: SeatedProps) {
  return (
    <div class="pair">
      {!view.over && <EndGameButton onEnd={() => device.ask("/finish", {})} />}
      {!isProvisional(view) && <NewGameButton onNewGame={() => device.ask("/games", { game: view.game + 1 })} />}
    </div>
  );
}
