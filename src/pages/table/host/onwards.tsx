import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { EndGameButton, NewGameButton } from "../../../ui/game/endings.tsx";
import { isProvisional } from "../../../ui/game/provisional.ts";
import { useTexts } from "../../../ui/site.ts";
import type { SeatedProps } from "../props.ts";
import { roundOf } from "../results/rounds.ts";
import { StartRound } from "./start-round.tsx";

/** The host's main button after a round. Late words come before anything else. */
export function Onwards(props: SeatedProps) {
  const { view, device } = props;
  const texts = useTexts("host");
  if (view.lateRounds.length > 0) return <LateWords {...props} />;
  // A next round loses no word of a silent phone, so only the game's end waits for one.
  if (view.over && isProvisional(view)) {
    return (
      <button type="button" class="primary" onClick={() => device.ask("/late", { late: "allow" })}>
        {texts.stopWaiting}
      </button>
    );
  }
  if (view.over) return <NewGameButton isPrimary onNewGame={() => device.ask("/games", { game: view.game + 1 })} />;
  const isEndless = view.settings.rounds === 0 && view.settings.target === 0;
  return (
    <>
      <StartRound {...props} />
      {isEndless && <EndGameButton onEnd={() => device.ask("/finish", {})} />}
    </>
  );
}

function LateWords({ state, view, device }: SeatedProps) {
  const [texts, shared, reveal] = [useTexts("host"), useTexts("standings"), useTexts("reveal")];
  const nameOf = (player: number) => view.players.find((seat) => seat.player === player)?.name ?? reveal.leftTable;
  const settle = (late: "allow" | "drop") => device.ask("/late", { late, wait: true });
  return (
    <section class="card stack late-words">
      <h3>{texts.lateWords}</h3>
      {view.lateRounds.flatMap((round) =>
        roundOf(state, round)
          ?.lists?.filter(({ late }) => late.length > 0)
          .map(({ player, lang, late }) => (
            <p key={`${round} ${player}`}>
              <small class="muted">
                {shared.round({ round })} · <span {...UNTRANSLATED}>{nameOf(player)}</span>
              </small>
              <span lang={lang} {...UNTRANSLATED}>
                {late.join(", ")}
              </span>
            </p>
          )),
      )}
      <div class="pair">
        <button type="button" class="primary big" onClick={() => settle("allow")}>
          {texts.countLate}
        </button>
        <button type="button" onClick={() => settle("drop")}>
          {texts.dropLate}
        </button>
      </div>
    </section>
  );
}
