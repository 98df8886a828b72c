import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { PlayerView, RoundView } from "../../engine/game/table/view.ts";
import { findPath } from "../../engine/search/path.ts";
import { UNTRANSLATED } from "../attributes.ts";
import { useTexts } from "../site.ts";
import { Translation } from "../translation.tsx";
import { Tray } from "../tray/tray.tsx";
import { Avatar, colourOf } from "./avatar.tsx";
import { highlightsOf } from "./finds.ts";
import { Written } from "./written.tsx";

const MOST_WORDS = 4;
const WORD_MS = 1400;

interface WordShowProps {
  round: RoundView;
  players: readonly PlayerView[];
  /** It must stop the page from rendering this. With reduced motion, or no word to show, it comes at once. */
  onDone(): void;
}

/** A round's best words one after the other, each drawn on the board. A tap anywhere on it skips the rest. */
export function WordShow({ round, players, onDone }: WordShowProps) {
  const [texts, page] = [useTexts("reveal"), useTexts("page")];
  const [finds] = useState(() =>
    matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : highlightsOf(round, MOST_WORDS),
  );
  const [step, setStep] = useState(0);
  const find = finds[step];
  useLayoutEffect(() => void (find || onDone()), [find]);
  useEffect(() => {
    const next = setTimeout(() => setStep(step + 1), WORD_MS);
    return () => clearTimeout(next);
  }, [step]);
  if (!find) return null;

  const { word, lang, spellings, player, points } = find;
  return (
    <section class="word-show">
      <Tray board={round} path={findPath(round, word)} word={word} />
      <div key={word} class={`shown-word ${colourOf(player)}`}>
        <p {...UNTRANSLATED}>
          <Avatar player={player} /> {players.find((each) => each.player === player)?.name}
        </p>
        <b>
          <Written entry={find} lang={lang} />
        </b>
        <Translation word={word} lang={lang} spellings={spellings} />
        <p>{page.points({ points })}</p>
      </div>
      <button type="button" class="quiet" onClick={onDone}>
        {texts.skip}
      </button>
    </section>
  );
}
