import type { PlayerView } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Translation } from "../../../ui/translation.tsx";
import { verdictOn } from "../membership.ts";
import type { SeatedProps } from "../props.ts";
import { membershipOf } from "../state.ts";

interface OwnWordsProps extends SeatedProps {
  you: PlayerView;
  words: readonly string[];
  canRemove: boolean;
}

/** The player's list, the latest first. At a table that plays together each word has its verdict. */
export function OwnWords({ state, you, words, canRemove, dispatch }: OwnWordsProps) {
  const texts = useTexts("table");
  return (
    <section class="own-words">
      <h3>{texts.yourWords({ words: words.length })}</h3>
      <ul class="chips" {...UNTRANSLATED}>
        {[...words].reverse().map((word) => {
          const verdict = verdictOn(membershipOf(state), word);
          return (
            <li key={word} class={verdict && (verdict.status === "invalid" ? "wrong" : "right")}>
              <button
                type="button"
                disabled={!canRemove}
                aria-label={texts.takeBack({ word })}
                onClick={() => dispatch({ type: "word", kind: "remove", word })}
              >
                <span lang={verdict?.lang ?? you.lang}>{word}</span>
                {verdict?.lang && <Translation word={verdict.word} spelling={word} lang={verdict.lang} />}
                {canRemove && <Icon name="close" />}
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
