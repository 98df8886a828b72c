import { dayOf, daysBefore } from "../../../engine/game/day.ts";
import { type DayResult, resultOn, streakOn } from "../../../engine/game/solo/records.ts";
import { boardKey, countedGameOn, rivalsOn } from "../../../engine/game/solo/rivals.ts";
import { withMinus } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { lengthName } from "../../../ui/timer/time-menu.tsx";
import type { PlayProps } from "../state.ts";
import { Streak } from "../streak.tsx";
import { dayName } from "../terms.ts";
import { HiddenBoard } from "./hidden-board.tsx";

const EARLIER_DAYS = 14;

/** The board of the day, in the language and size that the lobby is set to. */
export function Daily(props: PlayProps) {
  const { state, dispatch } = props;
  const { settings, records, now } = state;
  const [texts, timer, { reader, dictionaries }] = [useTexts("play"), useTexts("timer"), useSite()];
  const { lang, size, seconds } = settings;
  const today = dayOf(new Date(now));
  const result = resultOn(records.days, today, lang, size);
  const terms = [
    now > 0 && dayName(reader, today),
    dictionaries[lang]?.name,
    `${size}×${size}`,
    lengthName(timer, result?.seconds ?? seconds),
  ];
  return (
    <section id="daily" class="card hero stack">
      <div class="daily-head">
        <h2>{texts.dailyBoard}</h2>
        <HiddenBoard rows={size} columns={size} />
      </div>
      <p class="muted">{terms.filter(Boolean).join(" · ")}</p>
      <Streak days={streakOn(records.days, today)} />
      {result && !result.isPractice ? (
        <Played {...props} result={result} />
      ) : (
        <>
          <button type="button" class="primary big" onClick={() => dispatch({ type: "order-daily" })}>
            {result ? texts.practise : texts.playToday}
          </button>
          <small class="muted note">{result ? texts.onlyPractice : texts.oneAttempt}</small>
        </>
      )}
      <EarlierDays {...props} today={today} />
    </section>
  );
}

function Played({ state: { records, rivals }, dispatch, result }: PlayProps & { result: DayResult }) {
  const texts = useTexts("play");
  const board = boardKey(result);
  const game = countedGameOn(records, board);
  const shared = game ? { game } : { day: result };
  return (
    <>
      <p class="day-result">
        <b class="figure">{texts.share({ found: result.found, of: result.of })}</b>{" "}
        {withMinus(texts.points({ points: result.points }))}
      </p>
      <div class="pair">
        <button
          type="button"
          class="primary"
          onClick={() => dispatch({ type: "dialog", dialog: { kind: "share", shared } })}
        >
          <Icon name="share" />
          {texts.shareResult}
        </button>
        {game && rivalsOn(rivals, board).length > 0 && (
          <button type="button" onClick={() => dispatch({ type: "recall", game })}>
            {texts.standings}
          </button>
        )}
        <button type="button" onClick={() => dispatch({ type: "order-daily", day: result.day })}>
          {texts.practise}
        </button>
      </div>
    </>
  );
}

function EarlierDays({ state: { settings, records, now }, dispatch, today }: PlayProps & { today: string }) {
  const [texts, { reader }] = [useTexts("play"), useSite()];
  const days = now === 0 ? [] : Array.from({ length: EARLIER_DAYS }, (_, count) => daysBefore(today, count + 1));
  return (
    <details class="fold">
      <summary>{texts.earlierDays}</summary>
      <ul class="rounds grid">
        {days.map((day) => {
          const past = resultOn(records.days, day, settings.lang, settings.size);
          return (
            <li key={day}>
              <button type="button" onClick={() => dispatch({ type: "order-daily", day })}>
                {dayName(reader, day)}{" "}
                {past && !past.isPractice ? (
                  <b>{texts.share({ found: past.found, of: past.of })}</b>
                ) : (
                  <Icon name="play" />
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
