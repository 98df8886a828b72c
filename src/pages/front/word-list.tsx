import type { FoundWord, Solution } from "../../engine/search/solve.ts";
import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { Menu, Switch } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { LISTING_FORM } from "./all-words.tsx";
import type { SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";
import type { Listing } from "./state.ts";

/** Only boards far larger than any box's have more in one group. */
const MOST_SHOWN = 2_000;

export function WordList(props: SceneProps & { solution: Solution }) {
  const { state, dispatch, solution } = props;
  const { filter, longestFirst, showOffensive } = state.listing;
  const [texts, { dictionaries }] = [useTexts("front"), useSite()];
  if (solution.count === 0) return <p>{texts.noWords}</p>;
  const set = (changes: Partial<Listing>) => dispatch({ type: "set-listing", changes });
  const offensive = solution.words.filter((word) => word.offensive).length;
  const shown = arranged(solution.words, state.listing, ruleOf(state, dictionaries));
  const offensiveLabel = (
    <span>
      {texts.showOffensive}
      {!showOffensive && <small class="muted">{texts.offensiveHidden({ words: offensive })}</small>}
    </span>
  );
  return (
    <>
      <p class="total">{texts.total({ words: solution.count, points: solution.points })}</p>
      <div class="arrange">
        <input
          type="search"
          name="filter"
          form={LISTING_FORM}
          value={filter}
          aria-label={texts.filter}
          placeholder={texts.filter}
          onInput={({ currentTarget }) => set({ filter: currentTarget.value })}
          {...AS_TYPED}
        />
        <Menu
          name="order"
          form={LISTING_FORM}
          label={texts.order}
          value={longestFirst ? "longest" : undefined}
          choices={[
            [undefined, texts.alphabetical],
            ["longest", texts.longestFirst],
          ]}
          onChange={(order) => set({ longestFirst: order === "longest" })}
        />
      </div>
      {offensive > 0 && (
        <Switch
          name="offensive"
          form={LISTING_FORM}
          label={offensiveLabel}
          isOn={showOffensive}
          onChange={(isOn) => set({ showOffensive: isOn })}
        />
      )}
      <button type="submit" class="no-script" form={LISTING_FORM}>
        {texts.apply}
      </button>
      <p class="muted" role="status">
        {shown.length === 0 && filter !== "" && texts.noMatch}
      </p>
      <Group {...props} name="everyday" words={shown.filter((word) => word.common)} />
      <Group {...props} name="rare" words={shown.filter((word) => !word.common)} />
    </>
  );
}

function arranged(words: readonly FoundWord[], listing: Listing, rule: FoldRule | undefined): FoundWord[] {
  const wanted = [fold(listing.filter.trim()), fold(listing.filter.trim(), rule)];
  const shown = words.filter(
    ({ word, offensive }) => (listing.showOffensive || !offensive) && wanted.some((letters) => word.includes(letters)),
  );
  return listing.longestFirst ? shown.sort((a, b) => lettersOf(b.word).length - lettersOf(a.word).length) : shown;
}

function Group({ state, dispatch, name, words }: SceneProps & { name: "everyday" | "rare"; words: FoundWord[] }) {
  const [shared, texts] = [useTexts("page"), useTexts("front")];
  if (words.length === 0) return null;
  return (
    <section class={name}>
      <h2>
        {shared[name]} <span class="muted">{words.length}</span>
      </h2>
      <WordChips
        name="pick"
        words={words.slice(0, MOST_SHOWN)}
        lang={state.options.lang}
        onPick={(chip) => dispatch({ type: "pick", chip })}
      />
      {words.length > MOST_SHOWN && <p class="muted">{texts.moreWords({ words: words.length - MOST_SHOWN })}</p>}
    </section>
  );
}
