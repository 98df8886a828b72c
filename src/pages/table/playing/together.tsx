// A table that hunts one target together.
import { useState } from "preact/hooks";
import type { Together } from "../../../engine/game/table/view.ts";
import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { MeaningDialog } from "../../../ui/dialogs.ts";
import { emojiOf } from "../../../ui/game/avatar.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Translation } from "../../../ui/translation.tsx";
import { written } from "../../../ui/word-chips.tsx";
import type { SeatedProps } from "../props.ts";
import { youOf } from "../state.ts";

export function TogetherProgress({ together: { found, target } }: { together: Together }) {
  const texts = useTexts("table");
  const isReached = found >= target;
  return (
    <label class={classNames("notice together", isReached && "good")}>
      <b aria-live="polite">{isReached ? texts.targetReached({ found }) : texts.foundTogether({ found, target })}</b>
      <progress max={target} value={found} />
    </label>
  );
}

/** What the others have found. A tap shows a word's path and meaning. */
export function TableFinds({ state, view }: SeatedProps) {
  const texts = useTexts("table");
  const [picked, setPicked] = useState<Together["finds"][number] | undefined>(undefined);
  const finds = view.together?.finds.filter(({ player }) => player !== youOf(state)?.player) ?? [];
  const tableLang = (view.terms ?? view.settings).lang;
  if (finds.length === 0) return null;
  return (
    <section class="table-finds">
      <h3>{texts.othersFound}</h3>
      <ul class="chips" {...UNTRANSLATED}>
        {finds.map((find) => (
          <li key={find.word}>
            <button type="button" lang={find.lang ?? tableLang} onClick={() => setPicked(find)}>
              <span aria-hidden="true">{emojiOf(find.player)}</span> {written(find)}{" "}
              <Translation word={find.word} spellings={find.spellings} lang={find.lang ?? tableLang} />
            </button>
          </li>
        ))}
      </ul>
      {picked && (
        <MeaningDialog {...picked} lang={picked.lang ?? tableLang} board={view} onClose={() => setPicked(undefined)} />
      )}
    </section>
  );
}
