import { UNTRANSLATED } from "../../ui/attributes.ts";
import { Menu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import type { SeatedProps } from "./props.ts";

interface LanguageChoiceProps extends SeatedProps {
  lang: string;
  onChange(lang: string): void;
}

/** The table's language and the phone's own are one tap each. The rest are in a menu. */
export function LanguageChoice({ view: { settings }, device, lang, onChange }: LanguageChoiceProps) {
  const [texts, { dictionaries }] = [useTexts("table"), useSite()];
  if (!settings.mixed) return null;
  const offered = [...new Set([settings.lang, ...device.languages, lang])];
  const others = Object.entries(dictionaries).filter(([each]) => !offered.includes(each));
  return (
    <fieldset class="language-choice">
      <legend>{texts.playIn}</legend>
      <div class="segments" {...UNTRANSLATED}>
        {offered.map((each) => (
          <button key={each} type="button" aria-pressed={each === lang} onClick={() => onChange(each)}>
            <span lang={dictionaries[each]?.language?.code}>{dictionaries[each]?.name ?? each}</span>
          </button>
        ))}
      </div>
      <Menu
        name="own-lang"
        label={texts.anotherLanguage}
        value=""
        choices={[["", texts.anotherLanguage], ...others.map(([each, { name }]) => [each, name] as const)]}
        onChange={(chosen) => chosen && onChange(chosen)}
      />
      {lang !== settings.lang && <small class="muted">{texts.bonusExplained}</small>}
    </fieldset>
  );
}
