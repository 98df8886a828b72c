import { scoreOf } from "../../../engine/game/round.ts";
import { isOver, secondsOf } from "../../../engine/game/solo/game.ts";
import { RECENT_ROUNDS } from "../../../engine/game/solo/records.ts";
import { Download } from "../../../ui/download.tsx";
import { withMinus } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { RulesOffer } from "../../../ui/rules-demo/rules-demo.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { lengthName } from "../../../ui/timer/time-menu.tsx";
import { gameInView, needsConsent, type PlayProps } from "../state.ts";
import { Daily } from "./daily.tsx";
import { InvitationCard } from "./invitation.tsx";
import { Setup } from "./setup.tsx";

export function Lobby(props: PlayProps) {
  const { state, dispatch } = props;
  const { invitation, game, order, problem, records, settings } = state;
  const texts = useTexts("play");
  const awaited = (needsConsent(state) ? undefined : order?.terms) ?? gameInView(state);
  const isNewcomer = records.recent.length === 0 && Object.keys(records.longest).length === 0;
  const rules = isNewcomer && <RulesOffer lang={(invitation ?? settings).lang} />;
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
        <button type="button" class="big" onClick={() => dispatch({ type: "to-game" })}>
          <Icon name="play" />
          {texts.backToRound}
        </button>
      )}
      {invitation ? (
        <InvitationCard {...props} invitation={invitation} rules={rules} />
      ) : (
        <>
          <div class="split even">
            <div class="stack">
              <Daily {...props} />
              {rules}
            </div>
            <Setup {...props} />
          </div>
          <MoreToDo />
          <Recent {...props} />
        </>
      )}
    </div>
  );
}

function MoreToDo() {
  const texts = useTexts("play");
  const links = [
    { href: "/words", icon: "book", label: texts.myWords },
    { href: "/make", icon: "edit", label: texts.makeBoard },
    { href: "/", icon: "camera", label: texts.enterBoard },
  ] as const;
  return (
    <nav class="grid" aria-label={texts.more}>
      {links.map(({ href, icon, label }) => (
        <a key={href} class="button choice" href={href}>
          <Icon name={icon} />
          <span>{label}</span>
        </a>
      ))}
    </nav>
  );
}

function Recent({ state: { records }, dispatch }: PlayProps) {
  const [texts, timer, { reader }] = [useTexts("play"), useTexts("timer"), useSite()];
  if (records.recent.length === 0) return null;
  return (
    <section id="recent">
      <h2>{texts.recentRounds}</h2>
      <ul class="rounds grid">
        {records.recent.slice(0, RECENT_ROUNDS).map((game) => {
          const { startedAt, lang, round } = game;
          const date = new Date(startedAt).toLocaleDateString(reader, { day: "numeric", month: "short" });
          const shape = `${round.board.rows}×${round.board.columns}`;
          return (
            <li key={startedAt}>
              <button type="button" onClick={() => dispatch({ type: "recall", game })}>
                <span>{[date, shape, lang.toUpperCase(), lengthName(timer, secondsOf(round))].join(" · ")}</span>{" "}
                <b>{withMinus(texts.points({ points: scoreOf(round) }))}</b>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
