import { SIZES } from "../../../engine/game/dice.ts";
import { DEFAULT_SECONDS } from "../../../engine/game/timer.ts";
import { GAME_TEXTS } from "../../../texts/game.generated.ts";
import { Layout, pathIn } from "../../components/layout.tsx";
import { LanguageMenu, RuleFields } from "../../components/options.tsx";
import { TimeMenu } from "../../components/time-menu.tsx";
import type { StaticPage } from "../../context.ts";

/** The choices before a round. The page's script draws the round and its results. */
export const playPage: StaticPage = {
  name: "play",
  render(context) {
    const texts = GAME_TEXTS[context.reader];
    return (
      <Layout context={context} page="play" title={texts.playTitle} description={texts.playDescription}>
        <h1 class="unseen">{texts.playTitle}</h1>
        <p class="notice no-script">{texts.playNeedsScript}</p>
        <div id="lobby" class="stack needs-script">
          <div id="notices" class="stack" />
          <form id="setup" class="card stack">
            <p class="lead">{texts.howToPlay}</p>
            <fieldset class="sizes">
              <legend class="unseen">{context.texts.size}</legend>
              {SIZES.map((size) => (
                <label>
                  <input type="radio" name="size" value={size} checked={size === 4} />
                  {size}×{size}
                </label>
              ))}
            </fieldset>
            <div class="pair">
              {/* biome-ignore lint/a11y/noLabelWithoutControl: the menu is its control */}
              <label class="field">
                {context.texts.language}
                <LanguageMenu context={context} />
              </label>
              <TimeMenu texts={texts} seconds={DEFAULT_SECONDS} endless />
            </div>
            <details class="fold">
              <summary>{context.texts.options}</summary>
              <div class="stack">
                <RuleFields texts={context.texts} options={{}} />
              </div>
            </details>
            <button type="button" class="primary" data-action="roll">
              {texts.rollDice}
            </button>
            <div class="pair">
              <button type="button" data-action="daily">
                {texts.dailyBoard}
              </button>
              <a class="button" href={pathIn(context, "front")}>
                {context.texts.toFront}
              </a>
            </div>
          </form>
          <div id="records" class="stack" />
        </div>
        <div id="round" hidden />
        <div id="results" class="stack" hidden />
      </Layout>
    );
  },
};
