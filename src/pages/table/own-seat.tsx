import { Switch } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { LanguageChoice } from "./language-choice.tsx";
import type { SeatedProps } from "./props.ts";
import { youOf } from "./state.ts";

/** What a player chooses for themselves. In a round that would change the terms for the others, so it is not offered. */
export function OwnSeat(props: SeatedProps) {
  const { state, view, device } = props;
  const texts = useTexts("table");
  const you = youOf(state);
  if (!you || view.phase === "playing") return null;
  const change = (changes: { lang: string } | { paper: boolean }) =>
    device.ask("/players/{player}", { player: you.player, ...changes });
  return (
    <>
      <LanguageChoice {...props} lang={you.lang} onChange={(lang) => change({ lang })} />
      <AlphabetNote {...props} />
      <Switch name="paper" label={texts.onPaper} isOn={you.paper} onChange={(paper) => change({ paper })} />
    </>
  );
}

/** Tells a player that the board cannot spell their language. */
export function AlphabetNote({ state, view }: SeatedProps) {
  const [texts, { dictionaries }] = [useTexts("table"), useSite()];
  const you = youOf(state);
  if (!you?.otherAlphabet) return null;
  const [own, table] = [you.lang, view.settings.lang].map((lang) => dictionaries[lang]?.name ?? lang);
  return <p class="notice">{texts.otherAlphabet({ own: `${own}`, table: `${table}` })}</p>;
}
