import { takeHint } from "../../../engine/game/clue.ts";
import { type Answer, enterWord } from "../../../engine/game/enter-word.ts";
import { pauseRound, phaseOf, type Round, resumeRound, stopRound } from "../../../engine/game/round.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { Tracer } from "../../../engine/search/trace.ts";
import { trimTyped } from "../../../engine/typed-text.ts";
import { element, render } from "../../dom.ts";
import { ticker } from "../../game/clock.ts";
import { onActions } from "../../game/controls.ts";
import { explain, type Texts } from "../../game/texts.ts";
import { written } from "../../game/word-chips.tsx";
import { stayAwake } from "../../stay-awake.ts";
import { onTileTap } from "../../tray.ts";
import { followFinger } from "./gestures.ts";
import { type Reply, RoundView } from "./round-view.tsx";
import { type Game, savedGame } from "./saved.ts";
import { tap } from "./swipe.ts";

const ECHO_MS = 600;

/** A round in play: it takes words, keeps the clock and saves each step. */
export class RoundScreen {
  #path: readonly number[] = [];
  #echo: readonly number[] = [];
  #reply: Reply;
  #isOpen = true;
  readonly #root = document.createElement("div");
  readonly #listening = new AbortController();
  readonly #follow = ticker(() => this.#draw());

  constructor(
    container: HTMLElement,
    private readonly texts: Texts,
    private game: Game,
    private readonly dictionary: Dictionary,
    private readonly onEnd: (game: Game) => void,
  ) {
    this.#reply = { text: savedGame.write(game) ? texts.game.howToPlay : texts.game.notSaved };
    this.#root.style.setProperty("--shape", `${game.round.board.columns / game.round.board.rows}`);
    container.replaceChildren(this.#root);
    this.#draw();
    if (this.#isOpen) this.#listen();
  }

  get #round(): Round {
    return this.game.round;
  }

  get #input(): HTMLInputElement {
    return element("#word", HTMLInputElement);
  }

  get #isPlaying(): boolean {
    return phaseOf(this.#round, Date.now()) === "playing";
  }

  #listen(): void {
    const field = element("#field", HTMLElement);
    followFinger(field, {
      board: () => (this.#isPlaying ? this.#round.board : undefined),
      path: () => this.#path,
      trace: (path) => this.#trace(path),
      submit: () => this.#submit(),
    });
    onTileTap(field, (cell) =>
      this.#trace(cell === this.#path.at(-1) ? this.#path.slice(0, -1) : tap(this.#round.board, this.#path, cell)),
    );
    onActions(this.#root, {
      hint: () => this.#hint(),
      pause: () => this.#update(pauseRound(this.#round, Date.now()), "[data-action=resume]"),
      resume: () => this.#update(resumeRound(this.#round, Date.now()), "[data-action=pause]"),
      finish: () => this.#update(stopRound(this.#round, Date.now())),
    });
    const form = element(".word-line", HTMLFormElement);
    form.addEventListener("input", () => this.#typed());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    // The buttons beside the word leave the keyboard as it is.
    form.addEventListener("mousedown", (event) => event.target !== this.#input && event.preventDefault());
    document.addEventListener("keydown", (event) => this.#key(event), { signal: this.#listening.signal });
    this.#root.querySelector<HTMLElement>(this.#isPlaying ? ".found" : "[data-action=resume]")?.focus();
  }

  /** Typing reaches the word wherever the focus is, and so does Enter unless a button wants it. */
  #key({ key, ctrlKey, metaKey, target }: KeyboardEvent): void {
    if (!this.#isPlaying || ctrlKey || metaKey) return;
    if (key === "Escape") this.#trace([]);
    else if (/^(\p{L}|Backspace|Dead)$/u.test(key)) this.#input.focus();
    else if (key === "Enter" && !(target instanceof HTMLButtonElement) && target !== this.#input) this.#submit();
  }

  #trace(path: readonly number[]): void {
    if (!this.#isOpen) return;
    this.#path = path;
    this.#echo = [];
    this.#input.value = path.map((cell) => this.#round.board.tiles[cell]).join("");
    this.#draw();
  }

  #typed(): void {
    this.#echo = [];
    this.#attempt(() => {
      this.#path = new Tracer(this.#round.board).trace(this.dictionary.fold(trimTyped(this.#input.value))).path;
    });
  }

  #submit(): void {
    if (!this.#isOpen || trimTyped(this.#input.value) === "") return;
    this.#attempt(() => {
      const step = enterWord(this.#round, this.dictionary, this.#input.value, Date.now(), this.texts.engine);
      if (!step.answer) return;
      this.#reply = replyTo(step.answer, this.texts);
      this.#showEcho();
      this.#input.value = "";
      this.#save(step.round);
    });
  }

  #showEcho(): void {
    const echo = this.#path;
    [this.#echo, this.#path] = [echo, []];
    setTimeout(() => {
      if (this.#echo !== echo) return;
      this.#echo = [];
      this.#draw();
    }, ECHO_MS);
  }

  #hint(): void {
    this.#attempt(() => {
      this.#save(takeHint(this.#round, this.dictionary, Date.now()));
      if (!this.#round.clue) this.#reply = { text: this.texts.game.noHint };
    });
  }

  /** A search that is refused costs the player nothing. */
  #attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#reply = { text: explain(error, this.texts), mood: "bad" };
    }
    this.#draw();
  }

  #save(round: Round): void {
    this.game = { ...this.game, round };
    savedGame.write(this.game);
  }

  #update(round: Round, focus?: string): void {
    this.#save(round);
    this.#draw();
    if (focus) this.#root.querySelector<HTMLElement>(focus)?.focus();
  }

  #draw(): void {
    if (!this.#isOpen) return;
    const now = Date.now();
    const phase = phaseOf(this.#round, now);
    stayAwake(phase === "playing" && this.#round.timer.length !== null);
    this.#follow(phase === "playing" ? this.#round.timer : undefined);
    if (phase === "over") this.#close();
    else {
      const shown = { round: this.#round, path: this.#path, echo: this.#echo, reply: this.#reply };
      render(this.#root, <RoundView texts={this.texts} dictionary={this.dictionary} now={now} {...shown} />);
    }
  }

  #close(): void {
    this.#isOpen = false;
    this.#listening.abort();
    this.#root.remove();
    this.onEnd(this.game);
  }
}

function replyTo({ outcome, points, verdict }: Answer, texts: Texts): Reply {
  if (outcome === "already-found") return { text: texts.game.alreadyFound(written(verdict)) };
  if (outcome === "accepted") return { text: written(verdict), mood: "good", points };
  return { text: verdict.message, mood: "bad", points };
}
