import { DEFAULT_SECONDS } from "../../../engine/game/timer.ts";
import { GAME_TEXTS } from "../../../texts/game.generated.ts";
import { BoardEntry, emptyDraft, SizeMenu } from "../../components/board-entry.tsx";
import { Icon } from "../../components/icon.tsx";
import { Layout } from "../../components/layout.tsx";
import { LanguageMenu, RuleFields } from "../../components/options.tsx";
import { TimeMenu } from "../../components/time-menu.tsx";
import type { StaticPage } from "../../context.ts";

/** The frame of the score sheet. The page's script fills in the timer, the players and the results. */
export const scorePage: StaticPage = {
  name: "score",
  render(context) {
    const texts = GAME_TEXTS[context.reader];
    return (
      <Layout context={context} page="score" title={texts.scoreTitle} description={texts.scoreDescription}>
        <h1 class="unseen">{texts.scoreTitle}</h1>
        <p class="notice no-script">{texts.scoreNeedsScript}</p>
        <div class="stack needs-script">
          <div id="heading">
            <h2 tabindex={-1}>{texts.round(1)}</h2>
          </div>
          <form id="sheet" class="stack">
            <div class="board-menus">
              <LanguageMenu context={context} />
              <span id="size">
                <SizeMenu texts={context.texts} draft={emptyDraft()} />
              </span>
              <button type="button" class="icon" data-action="roll" aria-label={texts.rollDice} title={texts.rollDice}>
                <Icon name="dice" />
              </button>
            </div>
            <div id="board" class="entry">
              <BoardEntry texts={context.texts} draft={emptyDraft()} />
            </div>
            <p id="board-note" class="muted" role="status">
              {context.texts.howToEnter}
            </p>
            <section id="timer" class="card" aria-label={texts.sandTimer} />
            <section id="seats" class="stack" aria-label={texts.players} />
            <details class="fold">
              <summary>{context.texts.options}</summary>
              <div class="stack">
                <TimeMenu texts={texts} seconds={DEFAULT_SECONDS} />
                <RuleFields texts={context.texts} options={{}} />
              </div>
            </details>
            <p id="problem" class="notice bad" role="alert" hidden />
            <button type="button" class="primary" data-action="score">
              {texts.scoreRound}
            </button>
          </form>
          <div id="results" class="stack" hidden />
          <div id="totals" class="stack" />
        </div>
      </Layout>
    );
  },
};
