import { languagesOf } from "../../engine/game/table/table.ts";
import { useTexts } from "../../ui/site.ts";
import { TimeUp } from "../../ui/timer/time-up.tsx";
import { useMeanings } from "../../ui/use-meanings.ts";
import { Lobby } from "./lobby.tsx";
import { Panel } from "./panel.tsx";
import { Playing } from "./playing/playing.tsx";
import type { SeatedProps } from "./props.ts";
import { Results } from "./results/results.tsx";
import { Television } from "./television/television.tsx";

export { LessonStart } from "./lesson/start.tsx";

const PHASE_SCREENS = { lobby: Lobby, playing: Playing, results: Results };

/** What a player, the host or a television sees. */
export function Seated(props: SeatedProps) {
  const { state, view, dispatch, device } = props;
  const texts = useTexts("standings");
  const Screen = state.isTelevision ? Television : PHASE_SCREENS[view.phase];
  return (
    <>
      <Screen key={`${view.game} ${view.round}`} {...props} />
      {!device.isKept && !state.isTelevision && <p class="notice">{texts.notSaved}</p>}
      {view.phase === "playing" &&
        languagesOf(view.settings, view.players).map((lang) => <MeaningsAhead key={lang} lang={lang} />)}
      {state.isPanelOpen && <Panel {...props} />}
      {state.isTimeUp && <TimeUp onDone={() => dispatch({ type: "time-up", isShown: false })} />}
    </>
  );
}

/** Fetches a language's meanings during the round, so that the first words of its results have them. */
function MeaningsAhead({ lang }: { lang: string }) {
  useMeanings(lang);
  return null;
}
