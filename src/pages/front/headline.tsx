import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Icon } from "../../ui/icon.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { PromptTranslation } from "../../ui/translation.tsx";
import { type Chip, written } from "../../ui/word-chips.tsx";
import type { SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";

interface HeadlineProps extends SceneProps {
  icon: "check" | "close";
  /** Undefined for a word that the dictionary lacks. */
  chip: Chip | undefined;
  typed?: string;
}

/** The word that an answer is about, with its translation and the way to its meaning. */
export function Headline({ state, dispatch, icon, chip, typed }: HeadlineProps) {
  const [texts, { dictionaries }] = [useTexts("page"), useSite()];
  const { lang } = state.options;
  return (
    <div class={`headline ${icon === "check" ? "good" : "bad"}`}>
      <Icon name={icon} />
      <span class="word">
        <strong lang={ruleOf(state, dictionaries)?.code} {...UNTRANSLATED}>
          {chip ? (chip.spellings?.find((each) => each === typed) ?? written(chip)) : typed}
        </strong>{" "}
        {chip && <PromptTranslation word={chip.word} spelling={typed} spellings={chip.spellings} lang={lang} />}
      </span>
      {chip && (
        <button type="button" class="quiet needs-script" onClick={() => dispatch({ type: "explain", chip })}>
          <Icon name="book" />
          {texts.meaning}
        </button>
      )}
    </div>
  );
}
