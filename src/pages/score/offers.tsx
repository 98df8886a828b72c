import { UNTRANSLATED } from "../../ui/attributes.ts";
import { keepFocus } from "../../ui/game/letter-keys.tsx";
import { useTexts } from "../../ui/site.ts";
import { offeredWords, toggleWord } from "./offered-words.ts";
import type { ScoreProps } from "./props.ts";
import { shownPad } from "./sheet.ts";

interface OffersProps extends ScoreProps {
  player: number;
  /** The others' lists as they are typed. */
  others: readonly string[];
  /** This list is the one being entered. Any other has only a button. */
  isActive: boolean;
  onActive(): void;
}

/** The others' words. A tap puts one on this list or takes it off, and no chip moves meanwhile. */
export function Offers({ state, dispatch, player, others, isActive, onActive }: OffersProps) {
  const texts = useTexts("score");
  const { typed } = shownPad(state.kept.sheet);
  const own = typed[player] ?? "";
  if (!isActive) {
    return (
      <button type="button" class="quiet offer" onClick={onActive}>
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
            onMouseDown={keepFocus}
            onClick={() => dispatch({ type: "type-list", player, text: toggleWord(own, word) })}
          >
            {word}
          </button>
        </li>
      ))}
    </ul>
  );
}
