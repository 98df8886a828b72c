import type { FoundWord, Solution } from "../../../engine/search/solve.ts";
import { fold, lettersOf } from "../../../languages/fold.ts";
import { findLanguage } from "../../../languages/index.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import { AS_TYPED } from "../../components/board-entry.tsx";

/** How the list is shown. */
export interface Listing {
  readonly longestFirst: boolean;
  readonly showOffensive: boolean;
  readonly filter: string;
}

/** Only boards far larger than any box's have more in one group. */
const MOST_SHOWN = 5_000;

export function WordList({ texts, solution, listing }: { texts: PageTexts; solution: Solution; listing: Listing }) {
  const { count, points, words, lang } = solution;
  if (count === 0) return <p>{texts.noWords}</p>;
  const offensive = words.filter((word) => word.offensive).length;
  const shown = arranged(solution, listing);
  const [everyday, rare] = [shown.filter((word) => word.common), shown.filter((word) => !word.common)];
  return (
    <>
      <p class="total">{texts.total(count, points)}</p>
      <div class="arrange">
        <input
          type="search"
          name="filter"
          value={listing.filter}
          aria-label={texts.filter}
          placeholder={texts.filter}
          {...AS_TYPED}
        />
        <select name="order" aria-label={texts.order}>
          <option value="" selected={!listing.longestFirst}>
            {texts.alphabetical}
          </option>
          <option value="longest" selected={listing.longestFirst}>
            {texts.longestFirst}
          </option>
        </select>
      </div>
      <label class="switch" hidden={offensive === 0}>
        <input type="checkbox" name="offensive" checked={listing.showOffensive} />
        <span>
          {texts.showOffensive}
          <small class="muted">{listing.showOffensive ? "" : texts.offensiveHidden(offensive)}</small>
        </span>
      </label>
      <button type="submit" class="no-script" name="ask" value="words">
        {texts.apply}
      </button>
      <p class="muted" role="status">
        {shown.length === 0 && listing.filter !== "" ? texts.noMatch : ""}
      </p>
      <Group texts={texts} name="everyday" words={everyday} lang={lang} />
      <Group texts={texts} name="rare" words={rare} lang={lang} />
    </>
  );
}

function arranged({ words, lang }: Solution, { longestFirst, showOffensive, filter }: Listing): FoundWord[] {
  const wanted = [fold(filter.trim()), fold(filter.trim(), findLanguage(lang))];
  const shown = words.filter(
    ({ word, offensive }) => (showOffensive || !offensive) && wanted.some((letters) => word.includes(letters)),
  );
  return longestFirst ? shown.sort((a, b) => lettersOf(b.word).length - lettersOf(a.word).length) : shown;
}

function Group(props: { texts: PageTexts; name: "everyday" | "rare"; words: FoundWord[]; lang: string }) {
  const { texts, name, words, lang } = props;
  if (words.length === 0) return <section />;
  return (
    <section class={name}>
      <h2>
        {texts[name]} <span class="muted">{words.length}</span>
      </h2>
      <ul class="chips" lang={findLanguage(lang)?.code} translate="no">
        {words.slice(0, MOST_SHOWN).map(({ word, spellings, points }) => (
          <li>
            <button type="submit" name="pick" value={word}>
              {spellings?.join(", ") ?? word} <small>{points}</small>
            </button>
          </li>
        ))}
      </ul>
      {words.length > MOST_SHOWN && <p class="muted">{texts.moreWords(words.length - MOST_SHOWN)}</p>}
    </section>
  );
}
