import { useState } from "preact/hooks";
import { useTexts } from "../../ui/site.ts";
import { LanguageChoice } from "./language-choice.tsx";
import { NameForm } from "./name-form.tsx";
import type { SeatedProps } from "./props.ts";

/** For a phone with no seat. */
export function Joining(props: SeatedProps) {
  const { state, view, device } = props;
  const texts = useTexts("table");
  const [chosen, setChosen] = useState<string | undefined>(undefined);
  const lang = (view.settings.mixed && chosen) || undefined;
  const hasMoved = view.players.some(({ player }) => player === state.lostSeat);
  return (
    <div class="stack narrow-screen">
      {state.lostSeat !== undefined && <p class="notice">{hasMoved ? texts.seatMoved : texts.removed}</p>}
      <div class="card stack">
        <h2>{texts.joinTitle}</h2>
        {view.settings.locked ? (
          <p class="notice">{texts.isLocked}</p>
        ) : (
          <NameForm label={texts.yourName} action={texts.join} isFirst onName={(name) => device.join(name, lang)}>
            <LanguageChoice {...props} lang={lang ?? view.settings.lang} onChange={setChosen} />
          </NameForm>
        )}
      </div>
      <p class="note muted">{texts.seated({ players: view.players.length })}</p>
      <a class="button quiet" href="?tv=1">
        {texts.television}
      </a>
    </div>
  );
}
