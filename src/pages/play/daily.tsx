import { dayOf, daysBefore } from "../../engine/game/day.ts";
import { resultOn, streakOn } from "../../engine/game/solo/records.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { lengthName } from "../../ui/timer/time-menu.tsx";
import type { PlayProps } from "./state.ts";
import { dayName, shareOfDay, withMinus } from "./terms.ts";

const EARLIER_DAYS = 14;

/** The board of the day, in the language and size that the lobby is set to. */
export function Daily({ state: { settings, records, game, now }, dispatch }: PlayProps) {
  const [texts, timer, { reader, dictionaries }] = [useTexts("play"), useTexts("timer"), useSite()];
  const { lang, size, seconds } = settings;
  const today = dayOf(new Date(now));
  const resultOf = (day: string) => resultOn(records.days, day, lang, size);
  const [result, streak] = [resultOf(today), streakOn(records.days, today)];
  const earlier = now === 0 ? [] : Array.from({ length: EARLIER_DAYS }, (_, count) => daysBefore(today, count + 1));
  const terms = [
    now > 0 && dayName(reader, today),
    dictionaries[lang]?.name,
    `${size}×${size}`,
    lengthName(timer, result?.seconds ?? seconds),
  ];

  function play(day: string): void {
    const isUnderWay = game?.day === day && game.lang === lang && game.round.board.rows === size && !game.isRecorded;
    dispatch(isUnderWay ? { type: "to-game" } : { type: "order", terms: { ...settings, day } });
  }
  return (
    <section id="daily" class="card stack">
      <div>
        <h2>{texts.dailyBoard}</h2>
        <p class="muted">{terms.filter(Boolean).join(" · ")}</p>
      </div>
      {streak > 0 && <Streak days={streak} />}
      {result ? (
        <>
          <p class="day-result">
            <b>{texts.share({ found: result.found, of: result.of })}</b>{" "}
            {withMinus(texts.points({ points: result.points }))}
          </p>
          <div class="pair">
            <button
              type="button"
              class="primary"
              onClick={() => dispatch({ type: "dialog", dialog: shareOfDay(texts, result, streak) })}
            >
              <Icon name="share" />
              {texts.shareResult}
            </button>
            <button type="button" onClick={() => play(today)}>
              {texts.practise}
            </button>
          </div>
        </>
      ) : (
        <>
          <button type="button" class="primary" onClick={() => play(today)}>
            {texts.playToday}
          </button>
          <small class="muted note">{texts.oneAttempt}</small>
        </>
      )}
      <details class="fold">
        <summary>{texts.earlierDays}</summary>
        <ul class="rounds">
          {earlier.map((day) => {
            const past = resultOf(day);
            return (
              <li key={day}>
                <button type="button" onClick={() => play(day)}>
                  {dayName(reader, day)}{" "}
                  {past ? <b>{texts.share({ found: past.found, of: past.of })}</b> : <Icon name="play" />}
                </button>
              </li>
            );
          })}
        </ul>
      </details>
    </section>
  );
}

export function Streak({ days }: { days: number }) {
  return (
    <p class="streak">
      <span aria-hidden="true">🔥</span> {useTexts("play").streak({ days })}
    </p>
  );
}
