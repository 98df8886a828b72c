import type { Solution } from "../../../engine/search/solve.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import { AnswerView } from "../../../ui/pages/front/answer.tsx";
import type { WordList } from "../../../ui/pages/front/word-list.tsx";
import { element, onClick, render } from "../../dom.ts";
import { readSettings, remember } from "../../settings.ts";
import { latestOnly } from "./searcher.ts";

/** The folded list of all words. Nothing is searched until it is opened. */
export function wordsPanel(texts: PageTexts, solve: () => Promise<Solution>) {
  const fold = element("#words", HTMLDetailsElement);
  const list = element("#word-list", HTMLElement);
  const search = latestOnly();
  const asked = new URLSearchParams(location.search);
  const settings = readSettings();
  let listing = {
    longestFirst: settings.longestFirst || asked.get("order") === "longest",
    showOffensive: settings.showOffensive,
    filter: asked.get("filter") ?? "",
  };
  let solution: Solution | undefined;

  let List: typeof WordList | undefined;

  const draw = () => List && solution && render(list, <List texts={texts} solution={solution} listing={listing} />);
  const loadView = () =>
    import("../../../ui/pages/front/word-list.tsx").catch(() => Promise.reject(new Error(texts.unreachable)));

  function load(): void {
    if (!fold.open || solution) return;
    search.run(() => Promise.all([solve(), loadView()]), {
      done([found, view]) {
        [solution, List] = [found, view.WordList];
        draw();
      },
      failed: (message) =>
        render(list, <AnswerView texts={texts} answer={{ kind: "problem", message, canRetry: true }} />),
      slow: () => list.querySelector("li") ?? render(list, <p class="muted">{texts.loading}</p>),
    });
  }

  fold.addEventListener("toggle", load);
  onClick(list, "[data-action=retry]", load);
  list.addEventListener("input", () => {
    const { checked: showOffensive } = element("[name=offensive]", HTMLInputElement, list);
    const longestFirst = element("[name=order]", HTMLSelectElement, list).value === "longest";
    listing = { longestFirst, showOffensive, filter: element("[name=filter]", HTMLInputElement, list).value };
    remember({ longestFirst, showOffensive });
    draw();
  });
  // Enter in the filter would submit the form, and check a word.
  list.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.blur();
  });

  return {
    load,
    spellingsOf: (word: string) => solution?.words.find((found) => found.word === word)?.spellings,
    /** Forgets the words. A new board also folds the list away, so that it spoils nothing. */
    reset(isNewBoard: boolean) {
      search.cancel();
      solution = undefined;
      render(list, null);
      if (isNewBoard) {
        fold.open = false;
        listing = { ...listing, filter: "" };
      }
      load();
    },
  };
}
