// /make: its state, and what follows from it outside the view.
import { computed, effect } from "@preact/signals";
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
import { addressOf } from "../pack.ts";
import { blankState, type MakeState, NO_ROWS, type Pack, reduce, type Source } from "../state.ts";
import { MakeView } from "../view.tsx";
import { draftOf, withDraft } from "./draft.ts";

type Site = BrowserSite<"make" | "list" | "share">;

/** The rows follow the text once the typing pauses. */
const TYPING_PAUSE_MS = 350;

const loadMaker = () => import("./maker.ts");
const letPageDraw = () => new Promise((resolve) => setTimeout(resolve, 20));

export async function start(site: Site): Promise<void> {
  const { state, dispatch } = createStore(reduce, await firstState(site));
  const fail = async (error: unknown, source?: Source) =>
    dispatch({ type: "fail", problem: await explain(site, error), ...(source && { source }) });

  async function read(source: Source): Promise<void> {
    if (!source.bytes && source.text.trim() === "")
      return dispatch({ type: "read", source, text: source.text, list: NO_ROWS });
    const [maker, texts, dictionary] = await Promise.all([
      loadMaker(),
      site.services.loadTexts("engine"),
      loadDictionary(source.lang),
    ]);
    if (state.peek().source !== source) return;
    dispatch({ type: "read", source, dictionary, ...maker.readSource(state.peek(), dictionary, site.reader, texts) });
  }

  async function make(order: NonNullable<MakeState["order"]>): Promise<void> {
    const [{ packsOf }, dictionary] = await Promise.all([
      loadMaker(),
      loadDictionary(state.peek().source.lang),
      letPageDraw(),
    ]);
    const isWanted = () => state.peek().order === order;
    if (!isWanted()) return;
    dispatch({ type: "loaded", dictionary });
    let pack: Pack | undefined;
    for (pack of packsOf(state.peek(), order.seed, dictionary)) {
      await letPageDraw();
      if (!isWanted()) return;
    }
    if (pack) dispatch({ type: "made", pack });
  }

  const takeFile = (file: File) =>
    loadMaker()
      .then(({ contentOf }) => contentOf(file))
      .then((content) => dispatch({ type: "take-file", content }), fail);

  const unread = computed(() => (state.value.list?.source === state.value.source ? undefined : state.value.source));
  const order = computed(() => state.value.order);
  effect(() => {
    const [source, ordered] = [unread.value, order.value];
    const work = source
      ? () => read(source).catch((error) => fail(error, source))
      : ordered && (() => make(ordered).catch(fail));
    const timer = work && setTimeout(work, ordered ? 0 : TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
  const language = computed(() => state.value.source.lang);
  effect(() => void keepOffline(language.value));
  // An address that could not be read stays, until there are boards to put in its place.
  effect(() => writeHistory(draftOf(state.value), state.value.pack ? addressOf(state.value) : location.href));
  mount(site, () => <MakeView state={state.value} dispatch={dispatch} onFile={takeFile} />);
}

async function firstState(site: Site): Promise<MakeState> {
  const query = new URLSearchParams(location.search);
  const lang = query.get("lang") ?? (query.has("goal") ? "en" : undefined);
  const blank: MakeState = {
    ...blankState(isListed(lang) ? lang : readSettings().lang),
    size: SIZES.find((size) => `${size}` === query.get("size")),
    clues: CLUE_KINDS.find((kind) => kind === query.get("clues")),
  };
  const withWords = { ...blank, source: { ...blank.source, text: query.get("goal")?.replaceAll(",", ", ") ?? "" } };
  if (!query.has("board")) {
    const order = query.has("goal") ? { seed: query.get("seed") ?? randomSeed() } : undefined;
    return withDraft({ ...withWords, order }, history.state);
  }
  try {
    const pack = await (await loadMaker()).packInAddress();
    const text = pack?.rows.map(({ written, clue }) => (clue ? `${written} = ${clue}` : written)).join("\n") ?? "";
    const source = { ...blank.source, text };
    return withDraft({ ...blank, source, list: { rows: pack?.rows ?? [], notes: [], source }, pack }, history.state);
  } catch (error) {
    return withDraft({ ...withWords, problem: await explain(site, error) }, history.state);
  }
}
