import { isSize } from "../../../engine/game/dice.ts";
import { newTimer, stopTimer } from "../../../engine/game/timer.ts";
import { SizeMenu } from "../../../ui/components/board-entry.tsx";
import { boardEntry } from "../../board-entry.tsx";
import { element, render } from "../../dom.ts";
import { fillForm, onActions, readChoices } from "../../game/controls.ts";
import { loadInvitation, loadWithWords } from "../../game/load.ts";
import { explain, type Texts } from "../../game/texts.ts";
import { keepTrayInView } from "../../keyboard.ts";
import { keepOffline } from "../../offline.ts";
import { rememberedOptions } from "../../settings.ts";
import { boardOf, resized } from "../../typing.ts";
import { sandTimer } from "./sand-timer.tsx";
import { SeatsView, TotalsView } from "./seats-view.tsx";
import { newGame, newTable, nextRound, roundsPlayed, savedTable, type Table, withNewSeat } from "./table.ts";

export function start(texts: Texts): void {
  new ScorePage(texts).open();
}

const loadEngine = (lang: string) => loadWithWords(lang, () => import("./engine.ts"));
const part = (id: string) => element(`#${id}`, HTMLElement);

/** The score sheet. Every change goes through `#change`, which saves it and draws the page. */
class ScorePage {
  #table: Table;
  /** The table before something was cleared, until the next change. */
  #undo: Table | undefined;
  #isSaved = true;
  /** Counts the tables loaded, so that a slow dictionary cannot score one that came after it was asked for. */
  #loads = 0;
  /** Opens a word of the results. Set only once they are drawn. */
  #showWord: ((word: string) => void) | undefined;
  readonly #form = element("#sheet", HTMLFormElement);
  readonly #entry: ReturnType<typeof boardEntry>;
  readonly #showTimer: ReturnType<typeof sandTimer>;

  constructor(private readonly texts: Texts) {
    const { lang, ...options } = rememberedOptions();
    this.#table = savedTable.read() ?? newTable(lang, options);
    this.#showTimer = sandTimer(part("timer"), texts.game, (timer) => this.#change({ timer }));
    this.#entry = boardEntry(part("board"), {
      texts,
      draft: this.#table.draft,
      lang: () => this.#table.lang,
      onChange: (draft) => this.#change({ draft }),
      onDone: (_, { awaitsU }) => awaitsU || element("#timer [data-action=toggle]", HTMLElement).focus(),
      onProblem: (message) => this.#noteOnBoard(message),
    });
  }

  async open(): Promise<void> {
    this.#listen();
    this.#load(this.#table);
    try {
      const invitation = await loadInvitation();
      if (invitation) {
        const { board: draft, lang, options } = invitation;
        const table = this.#table;
        const isNewBoard = draft.tiles.join() !== table.draft.tiles.join();
        this.#replace({ ...(table.points && isNewBoard ? nextRound(table) : table), draft, lang, options });
        history.replaceState(null, "", location.pathname);
      }
    } catch (error) {
      this.#noteOnBoard(explain(error, this.texts));
    }
    keepOffline(this.#table.lang);
  }

  #listen(): void {
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.matches(".size")) {
        this.#replace({ ...this.#table, draft: resized(this.#table.draft, Number(target.value)) });
      } else if (target !== this.#entry.field) this.#readForm();
    });
    part("results").addEventListener("change", () => this.#rescore({ strike: !this.#table.strike }));
    document.addEventListener("paste", (event) => {
      const isInField = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (!isInField && !this.#form.hidden) this.#entry.paste(event);
    });
    keepTrayInView(part("board"));
    // A second tab must not go on from an older sheet and write over what was typed in the first.
    addEventListener("storage", () => this.#isSaved && this.#load(savedTable.read() ?? this.#table));

    onActions(element("main", HTMLElement), {
      roll: () => this.#roll(),
      add: () => {
        this.#change(withNewSeat(this.#table));
        element(`[name=name-${this.#table.seats.length - 1}]`, HTMLElement).focus();
      },
      remove: (place) => {
        this.#replace({ ...this.#table, seats: this.#table.seats.filter((_, each) => each !== Number(place)) });
      },
      score: () => (boardOf(this.#table.draft) ? this.#score().then(() => this.#toTop()) : this.#askForBoard()),
      overrule: (word) => {
        const { accept } = this.#table;
        this.#rescore({ accept: accept.includes(word) ? accept.filter((each) => each !== word) : [...accept, word] });
      },
      meaning: (word) => this.#showWord?.(word),
      edit: () => {
        this.#change({ points: null });
        element("textarea", HTMLElement).focus();
      },
      next: () => this.#moveOn(nextRound(this.#table)),
      restart: () => this.#moveOn(newGame(this.#table)),
      undo: () => this.#undo && this.#moveOn(this.#undo, false),
    });
  }

  #readForm(): void {
    const fields = new FormData(this.#form);
    const { lang, options, seconds } = readChoices(fields);
    const { timer, seats } = this.#table;
    if (lang !== this.#table.lang) keepOffline(lang);
    this.#change({
      lang,
      options,
      timer: timer.length === seconds * 1000 ? timer : newTimer(seconds),
      seats: seats.map((seat, at) => ({
        ...seat,
        name: `${fields.get(`name-${at}`)}`,
        words: `${fields.get(`words-${at}`)}`,
      })),
    });
  }

  async #roll(): Promise<void> {
    try {
      const [dictionary, { casualRoll }] = await loadEngine(this.#table.lang);
      const { rows } = this.#table.draft;
      this.#replace({ ...this.#table, draft: casualRoll(dictionary, { size: isSize(rows) ? rows : 4 }).board });
    } catch (error) {
      this.#noteOnBoard(explain(error, this.texts));
    }
  }

  #askForBoard(): void {
    this.#entry.finish();
    part("board").scrollIntoView();
  }

  async #score(): Promise<void> {
    const [{ lang }, load] = [this.#table, this.#loads];
    const button = element("[data-action=score]", HTMLElement);
    button.textContent = this.texts.game.loadingWords;
    try {
      const [dictionary, { showResults, showWord }] = await loadEngine(lang);
      const board = boardOf(this.#table.draft);
      if (board && load === this.#loads && lang === this.#table.lang) {
        const points = showResults(part("results"), this.texts, this.#table, board, dictionary);
        this.#showWord = (word) => showWord(this.texts, lang, board, dictionary, word);
        this.#change({ points, timer: stopTimer(this.#table.timer, Date.now()) }, this.#undo);
      }
    } catch (error) {
      this.#showWord = undefined;
      this.#draw(explain(error, this.texts));
      part("problem").scrollIntoView({ block: "center" });
    }
    button.textContent = this.texts.game.scoreRound;
  }

  #rescore(changes: Partial<Table>): void {
    this.#change(changes);
    this.#score();
  }

  #change(changes: Partial<Table>, undo?: Table): void {
    this.#table = { ...this.#table, ...changes };
    this.#undo = undo;
    this.#isSaved = savedTable.write(this.#table);
    this.#draw();
  }

  /** A change that is not typing: the fields must show it, and it can be undone if it cleared anything. */
  #replace(table: Table, canUndo = true): void {
    const before = this.#table;
    const isBlank = before.draft.tiles.every((tile) => tile === null) && before.seats.every(({ words }) => !words);
    this.#change(table, canUndo && !(isBlank && roundsPlayed(before) === 0) ? before : undefined);
    this.#load(table);
  }

  #moveOn(table: Table, canUndo = true): void {
    this.#replace(table, canUndo);
    this.#toTop();
  }

  #toTop(): void {
    if (!part("problem").hidden) return;
    element("#heading h2", HTMLElement).focus();
    scrollTo(0, 0);
  }

  #load(table: Table): void {
    const { lang, options, timer, seats, draft, points } = table;
    this.#table = table;
    this.#loads++;
    this.#showWord = undefined;
    this.#draw();
    this.#entry.show(draft);
    fillForm(this.#form, { ...options, min: options.min, lang, time: (timer.length ?? 0) / 1000 });
    for (const [at, { name, words }] of seats.entries()) {
      fillForm(this.#form, { [`name-${at}`]: name, [`words-${at}`]: words });
    }
    if (points) this.#score();
  }

  #noteOnBoard(problem?: string): void {
    const isWhole = boardOf(this.#table.draft) !== undefined;
    const note = part("board-note");
    note.className = problem ? "notice bad" : isWhole ? "unseen" : "muted";
    note.textContent = problem ?? (isWhole ? "" : this.texts.page.howToEnter);
  }

  #draw(problem?: string): void {
    const { game, page } = this.texts;
    const table = this.#table;
    const showsResults = table.points !== null && this.#showWord !== undefined;
    this.#form.hidden = showsResults;
    part("results").hidden = !showsResults;
    Object.assign(part("problem"), { hidden: !problem, textContent: problem ?? "" });
    render(
      part("heading"),
      <>
        <h2 tabindex={-1}>{game.round(roundsPlayed(table) + 1)}</h2>
        <button type="button" class="quiet" data-action="undo" hidden={!this.#undo}>
          {game.undo}
        </button>
        {!this.#isSaved && <p class="notice">{game.notSaved}</p>}
      </>,
    );
    render(part("size"), <SizeMenu texts={page} draft={table.draft} />);
    render(part("seats"), <SeatsView texts={game} seats={table.seats} />);
    render(part("totals"), <TotalsView texts={game} table={table} />);
    this.#showTimer(table.timer);
    this.#noteOnBoard();
  }
}
