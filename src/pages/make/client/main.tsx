// /make: its state, and what follows from it outside the view.
import { computed, effect, untracked } from "@preact/signals";
import { isListed } from "../../../browser/catalog.ts";
import { loadDictionary } from "../../../browser/dictionary.ts";
import { explain } from "../../../browser/explain.ts";
import { writeHistory } from "../../../browser/history.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline } from "../../../browser/offline.ts";
import { readSettings } from "../../../browser/settings.ts";
import { randomSeed } from "../../../engine/game/random.ts";
import { SIZES } from "../../../engine/game/sizes.ts";
import { CLUE_KINDS } from "../../../engine/game/solo/game.ts";
import { createStore } from "../../../ui/store.ts";
import { addressOf, blankState, type MakeState, type Recipe, reduce } from "../state.ts";
import { MakeView } from "../view.tsx";

const DRAFT_VERSION = 1;
/** The history refuses a large state, and no list that makes a board is near this long. */
const MOST_DRAFT_CHARACTERS = 20_000;

export function start(site: BrowserSite<"make">): void {
  const query = new URLSearchParams(location.search);
  const { state, dispatch } = createStore(reduce, firstState(query));
  const { text, lang } = (history.state?.version === DRAFT_VERSION && history.state) || {};
  if (query.has("goal")) dispatch({ type: "make", seed: query.get("seed") ?? randomSeed() });
  else if (isListed(lang)) dispatch({ type: "set", changes: { lang } });
  if (typeof text === "string") dispatch({ type: "type", text });

  const loadMaker = () => Promise.all([import("./maker.ts"), site.services.loadTexts("engine")]);
  async function make(recipe: Recipe) {
    const [{ readWords, make }, texts] = await loadMaker();
    const words = readWords(recipe, texts);
    const dictionary = await loadDictionary(recipe.lang);
    // The search holds the page for a moment, so the page first shows that it is busy.
    await new Promise((resolve) => setTimeout(resolve, 30));
    return state.peek().recipe === recipe ? make(words, recipe, dictionary) : undefined;
  }
  const fail = async (recipe: Recipe, error: unknown) =>
    dispatch({ type: "made", outcome: { recipe, problem: await explain(site, error) } });

  async function onFile(file: File): Promise<void> {
    try {
      const [{ readFile }] = await loadMaker();
      dispatch({ type: "type", text: await readFile(file) });
      dispatch({ type: "make", seed: randomSeed() });
    } catch (error) {
      dispatch({ type: "refuse-file", problem: await explain(site, error) });
    }
  }

  const asked = computed(() => state.value.recipe);
  effect(() => {
    const recipe = asked.value;
    if (!recipe) return;
    untracked(() => make(recipe)).then(
      (made) => made && dispatch({ type: "made", outcome: { recipe, made } }),
      (error) => fail(recipe, error),
    );
  });
  const language = computed(() => state.value.lang);
  effect(() => void keepOffline(language.value));
  effect(() => {
    const { text, lang, recipe, outcome } = state.value;
    const draft = { version: DRAFT_VERSION, text: text.slice(0, MOST_DRAFT_CHARACTERS), lang };
    writeHistory(draft, recipe && !outcome ? location.href : addressOf(state.value));
  });
  mount(site, () => <MakeView state={state.value} dispatch={dispatch} onFile={onFile} />);
}

function firstState(query: URLSearchParams): MakeState {
  const lang = query.get("lang");
  return {
    ...blankState(),
    text: query.get("goal")?.replaceAll(",", ", ") ?? "",
    lang: isListed(lang) ? lang : readSettings().lang,
    size: SIZES.find((size) => `${size}` === query.get("size")),
    clues: CLUE_KINDS.find((kind) => kind === query.get("clues")),
  };
}
