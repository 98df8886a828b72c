import { scoreOf } from "../../../engine/game/round.ts";
import { lengthName, TimeMenu } from "../../../ui/components/time-menu.tsx";
import type { Invitation } from "../../game/link.ts";
import { type Texts, withMinus } from "../../game/texts.ts";
import { kindOf, type Records, type Settings, secondsOf } from "./saved.ts";

/** A board from a link. It stays hidden, so that nobody studies it before the clock runs. */
export function InvitationView(props: { texts: Texts; invitation: Invitation; language: string; seconds: number }) {
  const { game, page } = props.texts;
  const { board, options, seconds, toBeat } = props.invitation;
  const terms = [
    `${board.rows}×${board.columns}`,
    props.language,
    seconds !== undefined && lengthName(game, seconds),
    page.ruleNames[options.rules],
    options.min !== undefined && `${page.min}: ${options.min}`,
    options.distinct && page.distinct,
  ];
  return (
    <form id="invitation" class="card stack">
      <h2>{toBeat ? game.challenged(toBeat) : game.invited}</h2>
      <p>{terms.filter(Boolean).join(" · ")}</p>
      <p class="muted">{`${game.howToPlay} ${game.hiddenUntilStart}`}</p>
      {seconds === undefined && <TimeMenu texts={game} seconds={props.seconds} endless />}
      <button type="button" class="primary" data-action="accept">
        {game.start}
      </button>
      <button type="button" data-action="decline">
        {game.otherGame}
      </button>
    </form>
  );
}

export function RecordsView({ texts, records, settings }: { texts: Texts; records: Records; settings: Settings }) {
  const { lang, size, seconds, options } = settings;
  const best = records.best[kindOf(lang, size, size, seconds, options)];
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { day: "numeric", month: "short" });
  return (
    <>
      {best !== undefined && <p class="notice">{withMinus(texts.game.bestScore(best))}</p>}
      {records.recent.length > 0 && (
        <section>
          <h2>{texts.game.recentRounds}</h2>
          <ul class="recent">
            {records.recent.map(({ startedAt, lang, round }) => (
              <li>
                <button type="button" data-action="recall" value={startedAt}>
                  <span class="muted">
                    {[
                      dates.format(startedAt),
                      `${round.board.rows}×${round.board.columns}`,
                      lang.toUpperCase(),
                      lengthName(texts.game, secondsOf(round)),
                    ].join(" · ")}
                  </span>{" "}
                  <b>{withMinus(texts.game.points(scoreOf(round)))}</b>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
