import { isSize } from "../../../engine/game/dice.ts";
import { phaseOf, scoreOf, startRound } from "../../../engine/game/round.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { element, render } from "../../dom.ts";
import { fillForm, onActions, readChoices } from "../../game/controls.ts";
import type { Invitation } from "../../game/link.ts";
import { loadInvitation, loadWithWords } from "../../game/load.ts";
import { explain, type Texts } from "../../game/texts.ts";
import { keepOffline } from "../../offline.ts";
import { rememberedOptions } from "../../settings.ts";
import { InvitationView, RecordsView } from "./lobby-view.tsx";
import { type Game, readRecords, record, type Settings, savedGame, savedSettings, secondsOf } from "./saved.ts";
import { fitAboveKeyboard } from "./viewport.ts";

/** A dictionary, and the code that needs one. */
type Kit = typeof import("./engine.ts") & { dictionary: Dictionary };

const SCREENS = ["lobby", "round", "results"] as const;

/** After this long, someone who opens the page wants a new game rather than the last one's results. */
const RESULTS_KEEP_MS = 60 * 60 * 1000;

export function start(texts: Texts): void {
  new PlayPage(texts).open();
}

/** Moves between the lobby, a round and its results. */
class PlayPage {
  readonly #form = element("#setup", HTMLFormElement);
  #invitation: Invitation | undefined;
  #reviewed: { game: Game; kit: Kit } | undefined;
  /** Counts the player's requests, so that a slow dictionary cannot start one that was overtaken. */
  #requests = 0;

  constructor(private readonly texts: Texts) {}

  async open(): Promise<void> {
    const saved = savedSettings.read();
    const choices = saved ? { ...saved.options, lang: saved.lang, size: saved.size, time: saved.seconds } : undefined;
    fillForm(this.#form, choices ?? { ...rememberedOptions() });
    this.#listen();
    this.#form.hidden = location.search !== "";
    try {
      this.#invitation = await loadInvitation();
    } catch (error) {
      this.#showLobby(explain(error, this.texts));
      return;
    }
    const game = this.#invitation ? undefined : savedGame.read();
    this.#showLobby();
    if (game && !isStale(game)) this.#resume(game);
    else keepOffline(this.#invitation?.lang ?? this.#settings.lang);
  }

  #listen(): void {
    fitAboveKeyboard(element("#round", HTMLElement));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#form.addEventListener("change", () => {
      savedSettings.write(this.#settings);
      keepOffline(this.#settings.lang);
      this.#showLobby();
    });
    onActions(element("main", HTMLElement), {
      roll: () => this.#roll(this.#settings),
      daily: () => this.#roll(this.#settings, new Date()),
      accept: () => this.#accept(),
      decline: () => {
        this.#dropInvitation();
        this.#showLobby();
      },
      back: () => this.#resume(savedGame.read()),
      recall: (time) => this.#recall(readRecords().recent.find(({ startedAt }) => `${startedAt}` === time)),
      again: () => this.#playAgain(),
      challenge: () => this.#challenge(),
      meaning: (word) => {
        const { game, kit } = this.#reviewed ?? {};
        if (game && kit) kit.showWord(this.texts, game.lang, game.round.board, kit.dictionary, word);
      },
      leave: () => {
        if (savedGame.read()?.startedAt === this.#reviewed?.game.startedAt) savedGame.write(null);
        this.#showLobby();
        element("[data-action=roll]", HTMLElement).focus();
      },
    });
  }

  get #settings(): Settings {
    const fields = new FormData(this.#form);
    const size = Number(fields.get("size"));
    return { ...readChoices(fields), size: isSize(size) ? size : 4 };
  }

  #roll({ size, ...terms }: Settings, day?: Date): void {
    this.#withDictionary(terms.lang, (kit) => {
      const { board } = day ? kit.dailyRoll(kit.dictionary, day, { size }) : kit.casualRoll(kit.dictionary, { size });
      this.#begin({ ...terms, board }, terms.seconds, kit);
    });
  }

  #accept(): void {
    const invitation = this.#invitation;
    if (!invitation) return;
    const seconds = invitation.seconds ?? Number(element("#invitation select", HTMLSelectElement).value);
    this.#withDictionary(invitation.lang, (kit) => this.#begin(invitation, seconds, kit));
  }

  #playAgain(): void {
    if (!this.#reviewed) return;
    const { lang, round } = this.#reviewed.game;
    const size = isSize(round.board.rows) ? round.board.rows : 4;
    this.#roll({ lang, size, seconds: secondsOf(round), options: round.options });
  }

  #begin({ board, lang, options, toBeat }: Invitation, seconds: number, kit: Kit): void {
    const now = Date.now();
    const earlier = savedGame.read();
    if (earlier) record(earlier);
    this.#play({ lang, startedAt: now, toBeat, round: startRound(board, options, seconds, now) }, kit);
  }

  #resume(game: Game | null | undefined): void {
    if (game) this.#withDictionary(game.lang, (kit) => this.#play(game, kit));
  }

  #recall(game: Game | undefined): void {
    if (game) this.#withDictionary(game.lang, (kit) => this.#showResults(game, kit));
  }

  #play(game: Game, kit: Kit): void {
    this.#dropInvitation();
    new kit.RoundScreen(this.#show("round"), this.texts, game, kit.dictionary, (ended) =>
      this.#showResults(ended, kit),
    );
  }

  /** From here on a reload resumes the round instead of offering the link's board again. */
  #dropInvitation(): void {
    this.#invitation = undefined;
    history.replaceState(null, "", location.pathname);
  }

  async #challenge(): Promise<void> {
    if (!this.#reviewed) return;
    const { lang, round } = this.#reviewed.game;
    const toBeat = scoreOf(round) > 0 ? scoreOf(round) : undefined;
    const url = this.#reviewed.kit.invitationAddress({
      board: round.board,
      options: round.options,
      lang,
      seconds: secondsOf(round),
      toBeat,
    });
    const { showShare } = await import("../../share.tsx");
    const text = toBeat ? this.texts.game.challenged(toBeat) : this.texts.game.invited;
    showShare(this.texts.page, { url, title: document.title, text });
  }

  /** The clock never starts before the words are there. */
  async #withDictionary(lang: string, use: (kit: Kit) => void): Promise<void> {
    const request = ++this.#requests;
    const slow = setTimeout(() => request === this.#requests && this.#showLobby(undefined, true), 200);
    try {
      const [dictionary, code] = await loadWithWords(lang, () => import("./engine.ts"));
      if (request === this.#requests) use({ ...code, dictionary });
      keepOffline(lang);
    } catch (error) {
      if (request === this.#requests) this.#showLobby(explain(error, this.texts));
    } finally {
      clearTimeout(slow);
    }
  }

  #showLobby(problem?: string, isLoading = false): void {
    const { texts } = this;
    const [invitation, settings, game] = [this.#invitation, this.#settings, savedGame.read()];
    const menu = [...element("[name=lang]", HTMLSelectElement).options];
    const language = menu.find(({ value }) => value === invitation?.lang)?.text ?? invitation?.lang ?? "";
    this.#show("lobby");
    this.#form.hidden = invitation !== undefined;
    render(
      element("#notices", HTMLElement),
      <>
        <p role="status" class={problem ? "notice bad" : isLoading ? "notice" : "unseen"}>
          {isLoading ? texts.game.loadingWords : problem}
        </p>
        {invitation && (
          <InvitationView texts={texts} invitation={invitation} language={language} seconds={settings.seconds} />
        )}
        {game && phaseOf(game.round, Date.now()) !== "over" && (
          <button type="button" data-action="back">
            {texts.game.backToRound}
          </button>
        )}
      </>,
    );
    const records = !invitation && <RecordsView texts={texts} records={readRecords()} settings={settings} />;
    render(element("#records", HTMLElement), records);
    if (problem || isLoading) scrollTo(0, 0);
  }

  #showResults(game: Game, kit: Kit): void {
    const isNewBest = record(game);
    this.#reviewed = { game, kit };
    try {
      kit.showResults(this.#show("results"), this.texts, game, kit.dictionary, isNewBest);
      element("#results h2", HTMLElement).focus();
      scrollTo(0, 0);
    } catch (error) {
      this.#showLobby(explain(error, this.texts));
    }
  }

  #show(screen: (typeof SCREENS)[number]): HTMLElement {
    for (const each of SCREENS) element(`#${each}`, HTMLElement).hidden = each !== screen;
    document.body.dataset.screen = screen;
    return element(`#${screen}`, HTMLElement);
  }
}

function isStale({ startedAt, round }: Game): boolean {
  const isRecorded = round.guesses.length === 0 || readRecords().recent.some((game) => game.startedAt === startedAt);
  return isRecorded && phaseOf(round, Date.now()) === "over" && Date.now() - startedAt > RESULTS_KEEP_MS;
}
