import { useState } from "preact/hooks";
import type { RoundView } from "../../engine/game/table/view.ts";
import { MeaningDialog } from "../dialogs.ts";
import { useSite, useTexts } from "../site.ts";
import { Translation } from "../translation.tsx";
import { useMeanings } from "../use-meanings.ts";
import { type TonightsWord, tonightsWords } from "./finds.ts";
import { Written } from "./written.tsx";

const CARDS_AT_FIRST = 6;

interface TonightsWordsProps {
  rounds: readonly RoundView[];
  /** This phone's own language, whose words are no news to it. */
  lang: string;
  /** Those of the evening's earlier games. */
  earlier?: readonly TonightsWord[] | undefined;
}

/** The words that the table found in the other languages, as picture cards. Nothing if there are none. */
export function TonightsWords({ rounds, lang, earlier }: TonightsWordsProps) {
  const texts = useTexts("reveal");
  const finds = tonightsWords(rounds, lang, earlier);
  const languages = [...new Set(finds.map((find) => find.lang))];
  if (languages.length === 0) return null;
  return (
    <section class="tonight stack">
      <h2>{texts.tonight}</h2>
      {languages.map((each) => (
        <Cards key={each} lang={each} finds={finds.filter((find) => find.lang === each)} />
      ))}
    </section>
  );
}

/** Those with a picture come first, then those with a translation. */
function Cards({ lang, finds }: { lang: string; finds: readonly TonightsWord[] }) {
  const [texts, { dictionaries }, meanings] = [useTexts("reveal"), useSite(), useMeanings(lang)];
  const [areAllShown, setAllShown] = useState(false);
  const [picked, setPicked] = useState<TonightsWord | undefined>(undefined);
  const cards = finds
    .map((find) => {
      const { picture, translations = [], spelling } = meanings?.reading(find.word, find.spellings?.[0]) ?? {};
      // A card is about one of the words that the tiles spell.
      const spellings = spelling === undefined ? find.spellings : [spelling];
      return {
        find: { ...find, ...(spellings && { spellings }) },
        picture,
        worth: picture ? 2 : Number(translations.length > 0),
      };
    })
    .sort((a, b) => b.worth - a.worth);
  return (
    <>
      <h3>{dictionaries[lang]?.name ?? lang}</h3>
      <ul class="word-cards">
        {cards.slice(0, areAllShown ? undefined : CARDS_AT_FIRST).map(({ find, picture }) => (
          <li key={find.word}>
            <button type="button" onClick={() => setPicked(find)}>
              <span class={picture ? "card-picture" : "card-initial"} aria-hidden="true">
                {picture ?? [...find.word][0]}
              </span>
              <Written entry={find} lang={lang} />{" "}
              <Translation word={find.word} lang={lang} spellings={find.spellings} />
            </button>
          </li>
        ))}
      </ul>
      {!areAllShown && cards.length > CARDS_AT_FIRST && (
        <button type="button" class="quiet" onClick={() => setAllShown(true)}>
          {texts.allCards({ words: cards.length })}
        </button>
      )}
      {picked && (
        <MeaningDialog
          word={picked.word}
          spellings={picked.spellings}
          lang={lang}
          onClose={() => setPicked(undefined)}
        />
      )}
    </>
  );
}
