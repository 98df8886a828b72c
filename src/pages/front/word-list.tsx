import type { FoundWord, Solution } from "../../engine/search/solve.ts";
import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";
import { AS_TYPED } from "../../ui/attributes.ts";
import { Menu, Switch } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { LISTING_FORM } from "./all-words.tsx";
import { Paging } from "./paging.tsx";
import type { SceneProps } from "./props.ts";
import { ruleOf } from "./scene.ts";
import type { Listing } from "./state.ts";

/** Words a page. The Worker has 10 ms for a request; a browser shows all that a board from a box can have. */
const PAGE_ON_SERVER = 30;
const PAGE_IN_BROWSER = 2_000;

export function WordList(props: SceneProps & { solution: Solution }) {
  const { state, dispatch, solution } = props;
  const { filter, longestFirst, showOffensive } = state.listing;
  const [texts, { dictionaries, services }] = [useTexts("front"), useSite()];
  if (solution.count === 0) return <p>{texts.noWords}</p>;
  const set = (changes: Partial<Listing>) => dispatch({ type: "set-listing", changes });
  const offensive = solution.words.filter((word) => word.offensive).length;
  const shown = arranged(solution.words, state.listing, ruleOf(state, dictionaries));
  const perPage = services ? PAGE_IN_BROWSER : PAGE_ON_SERVER;
  const pages = Math.ceil(shown.length / perPage);
  const page = Math.min(state.listing.page, pages);
  const onPage = shown.slice((page - 1) * perPage, page * perPage);
  const group = (name: "everyday" | "rare") => {
    const belongs = ({ common }: FoundWord) => common === (name === "everyday");
    return <Group {...props} name={name} words={onPage.filter(belongs)} total={shown.filter(belongs).length} />;
  };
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
      {group("everyday")}
      {group("rare")}
      {pages > 1 && <Paging page={page} pages={pages} onTurn={(page) => set({ page })} />}
    </>
  );
}

/** Everyday words first. */
function arranged(words: readonly FoundWord[], listing: Listing, rule: FoldRule | undefined): FoundWord[] {
  const wanted = [fold(listing.filter.trim()), fold(listing.filter.trim(), rule)];
  const shown = words.filter(
    ({ word, offensive }) => (listing.showOffensive || !offensive) && wanted.some((letters) => word.includes(letters)),
  );
  const longer = (a: FoundWord, b: FoundWord) => lettersOf(b.word).length - lettersOf(a.word).length;
  return shown.sort((a, b) => Number(b.common) - Number(a.common) || (listing.longestFirst ? longer(a, b) : 0));
}

interface GroupProps extends SceneProps {
  name: "everyday" | "rare";
  /** Those on this page. */
  words: FoundWord[];
  total: number;
}

function Group({ state, dispatch, name, words, total }: GroupProps) {
  const shared = useTexts("page");
  if (words.length === 0) return null;
  return (
    <section class={name}>
      <h2>
        {shared[name]} <span class="muted">{total}</span>
      </h2>
      <WordChips
        name="pick"
        words={words}
        lang={state.options.lang}
        onPick={(chip) => dispatch({ type: "pick", chip })}
      />
    </section>
  );
}
