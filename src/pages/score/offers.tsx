import { UNTRANSLATED } from "../../ui/attributes.ts";
import { useTexts } from "../../ui/site.ts";
import { offeredWords, toggleWord } from "./offered-words.ts";
import type { SeatProps } from "./seats.tsx";
import { shownPad } from "./sheet.ts";

/** The others' words. A tap puts one on this list or takes it off, and no chip moves meanwhile. */
export function Offers({
  state,
  dispatch,
  seat: { player },
  others,
  isActive,
  onActive,
}: SeatProps & { others: string[] }) {
  const texts = useTexts("score");
  const { typed } = shownPad(state.kept.sheet);
  const own = typed[player] ?? "";
  if (!isActive) {
    return (
      <button type="button" class="quiet offer" onClick={() => onActive(player)}>
        {texts.othersWords}
      </button>
    );
  }
  return (
    <ul class="chips" aria-label={texts.othersWords} data-repeats {...UNTRANSLATED}>
      {offeredWords(others, own).map(({ word, isTaken }) => (
        <li key={word}>
          <button
            type="button"
            aria-pressed={isTaken}
            // The field keeps the focus, so the keyboard neither opens nor closes.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => dispatch({ type: "typeList", player, text: toggleWord(own, word) })}
          >
            {word}
          </button>
        </li>
      ))}
    </ul>
  );
}
