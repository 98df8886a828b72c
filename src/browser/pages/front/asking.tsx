// The tray of a finished board, the word field and the answer: checking a word and following hints.

import type { Board } from "../../../engine/board/board.ts";
import { Tray } from "../../../ui/components/tray.tsx";
import { type Answer, AnswerView } from "../../../ui/pages/front/answer.tsx";
import { guide } from "../../../ui/pages/front/guide.ts";
import { marksOf } from "../../../ui/pages/front/marks.ts";
import { findPath } from "../../../ui/pages/front/path.ts";
import { element, onClick, render } from "../../dom.ts";
import { onTileTap } from "../../tray.ts";
import type { Place, Question } from "./place.ts";
import { latestOnly, type Searcher } from "./searcher.ts";
import { tap } from "./tapping.ts";
import type { Texts } from "./texts.ts";

interface Host {
  /** Undefined while a board is being entered. */
  board(): Board | undefined;
  options(): Place["options"];
  fold(typed: string): string;
  searcher(): Promise<Searcher>;
  onQuestion(question: Question): void;
}

export function asking(texts: Texts, host: Host) {
  const field = element("[name=word]", HTMLInputElement);
  const hintButton = element("[value=hint]", HTMLButtonElement);
  const tray = element("#tray", HTMLElement);
  const output = element("#answer", HTMLElement);
  const search = latestOnly();
  let answer: Answer | undefined;
  let isHinting = false;
  /** The cells that the user chose, which win over any other way to spell the same letters. */
  let tapped: readonly number[] | undefined;
  let turns = 0;
  let awaitsU = false;

  function marks(board: Board) {
    const shown = marksOf(board, answer);
    const path = answer?.kind === "verdict" ? shown.path : (tapped ?? shown.path);
    return {
      ...shown,
      path: path ?? findPath(board, host.fold(field.value)) ?? [],
      lit: shown.lit ?? (isHinting ? [] : undefined),
    };
  }

  function drawTray(): void {
    const board = host.board();
    render(tray, board && <Tray board={board} texts={texts.page} turns={turns} {...marks(board)} />);
    hintButton.setAttribute("aria-pressed", `${isHinting}`);
  }

  function show(shown?: Answer): void {
    answer = shown;
    const message = host.board() ? texts.page.howToAsk : texts.page.howToEnter;
    render(output, <AnswerView texts={texts.page} answer={answer ?? { kind: "note", message }} />);
    drawTray();
  }

  function run(job: (searcher: Searcher) => Promise<Answer>): void {
    answer = undefined;
    output.setAttribute("aria-busy", "true");
    const finish = (shown: Answer) => {
      output.removeAttribute("aria-busy");
      show(shown);
    };
    search.run(async () => job(await host.searcher()), {
      done: finish,
      failed: (message) => finish({ kind: "problem", message, canRetry: true }),
      slow: () => show({ kind: "note", message: texts.page.loading }),
    });
  }

  /** Shows something that is no search's answer, and drops any that is on its way. */
  function say(shown?: Answer): void {
    search.cancel();
    output.removeAttribute("aria-busy");
    show(shown);
  }

  function ask(question: Question): void {
    const { word, prefix } = question;
    isHinting = prefix !== undefined;
    host.onQuestion(question);
    if (!host.board()) say();
    else if (word) run(async ({ check }) => ({ kind: "verdict", verdict: await check(word) }));
    else if (prefix === undefined) say();
    else run(async (searcher) => ({ kind: "guide", guide: await guide(prefix, host.options().list, searcher) }));
  }

  /** Only hints follow the typing. A verdict on each letter would give away the words on the way. */
  function spell(letters: string, path?: readonly number[]): void {
    if (field.value !== letters) field.value = letters;
    tapped = path;
    ask(isHinting ? { prefix: letters.trim() } : {});
    drawTray();
  }

  function check(): void {
    const word = field.value.trim();
    if (word === "") {
      field.focus();
      say();
      return;
    }
    ask({ word });
    // A phone's keyboard would cover the verdict. With a real one, the next word simply replaces this.
    if (document.activeElement === field) field[matchMedia("(pointer: coarse)").matches ? "blur" : "select"]();
  }

  async function explain(word: string, spellings: string[] | undefined, withPath = false): Promise<void> {
    const board = host.board();
    const path = board && withPath ? findPath(board, word) : undefined;
    const sheet = await import("../../meaning.tsx").catch(() => undefined);
    if (sheet) await sheet.showMeaning(texts.page, { word, spellings, lang: host.options().lang, board, path, turns });
    else say({ kind: "problem", message: texts.page.meaningUnreachable });
  }

  field.addEventListener("input", (event) => {
    // The board's last tile was a Q, and this U was meant for it.
    const isAbsorbed = awaitsU && /^u/i.test(field.value);
    if (!(event instanceof InputEvent && event.isComposing)) awaitsU = false;
    spell(isAbsorbed ? field.value.slice(1) : field.value);
    if (isAbsorbed) awaitsU = false;
  });
  field.addEventListener("focus", () => answer?.kind === "verdict" && field.select());
  onTileTap(tray, (cell) => {
    const board = host.board();
    if (!board) return;
    const { path, lit } = marks(board);
    const soFar = answer?.kind === "verdict" ? { letters: "", path: [] } : { letters: host.fold(field.value), path };
    const next = tap(board, soFar, cell, lit);
    spell(next.letters, next.path);
  });
  onClick(output, "[data-action=retry]", () => (isHinting ? spell(field.value, tapped) : check()));
  onClick(output, "[data-action=meaning]", () => {
    if (answer?.kind === "verdict") explain(answer.verdict.word, answer.verdict.spellings);
    if (answer?.kind === "guide") explain(answer.guide.prefix, answer.guide.spellings);
  });

  return {
    field,
    ask,
    say,
    check,
    spell,
    drawTray,
    toggleHints() {
      // After a valid word, the hint that is wanted is for the next one.
      if (answer?.kind === "verdict" && answer.verdict.valid) [field.value, tapped] = ["", undefined];
      isHinting = !isHinting;
      spell(field.value, tapped);
    },
    rotate() {
      turns++;
      drawTray();
    },
    /** A word from the list: its path goes on the tray, and its sheet opens. */
    pick(word: string, spellings: string[] | undefined) {
      isHinting = false;
      spell(word);
      explain(word, spellings, true);
    },
    /** Starts over on another board. */
    reset(question: Question, how: { awaitsU?: boolean | undefined } = {}) {
      field.value = question.word ?? question.prefix ?? "";
      [tapped, turns, awaitsU] = [undefined, 0, how.awaitsU ?? false];
      ask(question);
    },
  };
}
