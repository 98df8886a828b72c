import { useState } from "preact/hooks";
import type { Invitation } from "../../api/invitation.ts";
import { type GameRules, scoreOf } from "../../engine/game/round.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import { isOver, secondsOf } from "../../engine/game/solo/game.ts";
import { kindOf } from "../../engine/game/solo/records.ts";
import { Download } from "../../ui/download.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LanguageMenu, RuleFields, RulesMenu, useOptionNames } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { lengthName, TimeMenu } from "../../ui/timer/time-menu.tsx";
import { Daily } from "./daily.tsx";
import { gameInView, needsConsent, type PlayProps, type Settings } from "./state.ts";
import { dayName, headlineOf, withMinus } from "./terms.ts";

export function Lobby(props: PlayProps) {
  const { state, dispatch } = props;
  const { invitation, game, order, problem } = state;
  const texts = useTexts("play");
  const awaited = (needsConsent(state) ? undefined : order?.terms) ?? gameInView(state);
  return (
    <div id="lobby" class="stack needs-script">
      <div id="notices" role="status">
        {problem && <p class="notice bad">{problem}</p>}
        {awaited && (
          <div class="notice waiting">
            {texts.loadingWords}
            <Download lang={awaited.lang} />
          </div>
        )}
      </div>
      {game && !isOver(game) && !gameInView(state) && (
        <button type="button" onClick={() => dispatch({ type: "to-game" })}>
          <Icon name="play" />
          {texts.backToRound}
        </button>
      )}
      {invitation ? (
        <InvitationCard {...props} invitation={invitation} />
      ) : (
        <>
          <Daily {...props} />
          <Setup {...props} />
          <nav class="pair" aria-label={texts.more}>
            <a class="button" href="/words">
              {texts.myWords}
            </a>
            <a class="button" href="/make">
              {texts.makeBoard}
            </a>
            <a class="button" href="/">
              {texts.enterBoard}
            </a>
          </nav>
          <Recent {...props} />
        </>
      )}
    </div>
  );
}

function InvitationCard({ state, dispatch, invitation }: PlayProps & { invitation: Invitation }) {
  const [texts, timer, { reader, dictionaries }] = [useTexts("play"), useTexts("timer"), useSite()];
  const { board, size, day, lang, options, goal } = invitation;
  const [seconds, setSeconds] = useState(invitation.seconds ?? (goal ? 0 : state.settings.seconds));
  const terms = [
    day && dayName(reader, day),
    board ? `${board.rows}×${board.columns}` : size && `${size}×${size}`,
    dictionaries[lang]?.name,
    invitation.seconds !== undefined && lengthName(timer, seconds),
    ...useOptionNames(options),
  ];
  return (
    <section id="invitation" class="card stack">
      <h2>{headlineOf(texts, invitation)}</h2>
      <p>{terms.filter(Boolean).join(" · ")}</p>
      <p class="muted">{`${texts.howToPlay} ${texts.ruleNotes[options.rules]} ${texts.hiddenUntilStart}`}</p>
      {invitation.seconds === undefined && <TimeMenu seconds={seconds} onChange={setSeconds} endless />}
      <button
        type="button"
        class="primary"
        onClick={() => dispatch({ type: "order", terms: { ...invitation, seconds } })}
      >
        {timer.start}
      </button>
      <button type="button" onClick={() => dispatch({ type: "to-lobby" })}>
        {texts.otherGame}
      </button>
    </section>
  );
}

function Setup({ state: { settings, records }, dispatch }: PlayProps) {
  const [texts, shared] = [useTexts("play"), useTexts("page")];
  const { lang, size, seconds, options } = settings;
  const set = (changes: Partial<Settings>) => dispatch({ type: "set", changes });
  const setRules = (changes: Partial<GameRules>) => set({ options: { ...options, ...changes } });
  const bent = useOptionNames({ min: options.min, distinct: options.distinct });
  const best = records.best[kindOf(lang, { rows: size, columns: size }, seconds, options)];
  return (
    <section id="setup" class="card stack">
      <h2>{texts.newBoard}</h2>
      <fieldset class="sizes">
        <legend class="unseen">{shared.size}</legend>
        {SIZES.map((each) => (
          <label key={each}>
            <input type="radio" name="size" value={each} checked={each === size} onChange={() => set({ size: each })} />
            {each}×{each}
          </label>
        ))}
      </fieldset>
      <div class="pair">
        <div class="field">
          <span aria-hidden="true">{texts.words}</span>
          <LanguageMenu lang={lang} onChange={(lang) => set({ lang })} />
        </div>
        <TimeMenu seconds={seconds} onChange={(seconds) => set({ seconds })} endless />
      </div>
      <RulesMenu options={options} onChange={setRules} />
      <p id="rules" class="muted">
        {[texts.howToPlay, texts.ruleNotes[options.rules], ...bent.map((name) => `${name}.`)].join(" ")}
      </p>
      <button type="button" class="primary" onClick={() => dispatch({ type: "order", terms: settings })}>
        <Icon name="dice" />
        {texts.rollDice}
      </button>
      {best !== undefined && <p id="best">{withMinus(texts.bestScore({ points: best }))}</p>}
      <details class="fold">
        <summary>{shared.options}</summary>
        <div class="stack">
          <RuleFields options={options} onChange={setRules} />
        </div>
      </details>
    </section>
  );
}

function Recent({ state: { records }, dispatch }: PlayProps) {
  const [texts, timer, { reader }] = [useTexts("play"), useTexts("timer"), useSite()];
  if (records.recent.length === 0) return null;
  return (
    <section>
      <h2>{texts.recentRounds}</h2>
      <ul class="rounds" id="recent">
        {records.recent.map((game) => {
          const { startedAt, lang, round } = game;
          const date = new Date(startedAt).toLocaleDateString(reader, { day: "numeric", month: "short" });
          const shape = `${round.board.rows}×${round.board.columns}`;
          return (
            <li key={startedAt}>
              <button type="button" onClick={() => dispatch({ type: "recall", game })}>
                <span class="muted">
                  {[date, shape, lang.toUpperCase(), lengthName(timer, secondsOf(round))].join(" · ")}
                </span>{" "}
                <b>{withMinus(texts.points({ points: scoreOf(round) }))}</b>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
