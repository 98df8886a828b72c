// What /score does with dictionaries: it scores rounds, and rolls boards.
import { computed, effect, signal } from "@preact/signals";
import { loadBoardWords } from "../../../browser/board-words.ts";
import { loadDictionary } from "../../../browser/dictionary.ts";
import { explain } from "../../../browser/explain.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import type { Board } from "../../../engine/board/board.ts";
import { isSize } from "../../../engine/game/sizes.ts";
import { rollForTable } from "../../../engine/game/table/boards.ts";
import { judgeRound, scoresOf } from "../../../engine/game/table/results.ts";
import { isOver } from "../../../engine/game/table/standings.ts";
import { languagesOf, needsScoring, type TableRound } from "../../../engine/game/table/table.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { Refusal } from "../../../refusal.ts";
import { typingOf } from "../../../ui/board-entry/typing.ts";
import type { Store } from "../../../ui/store.ts";
import type { RoundVerdict } from "../props.ts";
import { isWriting, type ScoreSheet, shownPad, shownRound } from "../sheet.ts";
import type { ScoreAction, ScoreState } from "../state.ts";

type Judge = (round: TableRound) => RoundVerdict;

const keyOf = ({ terms, lists, board }: TableRound) => JSON.stringify([languagesOf(terms, lists), board]);

/** Scores every revealed round that needs it, and has the verdicts on those that are shown. */
export function judging({ state, dispatch }: Store<ScoreState, ScoreAction>, site: BrowserSite) {
  /** By `keyOf`. A board whose words are being loaded has no judge yet. */
  const judges = signal<Readonly<Record<string, Judge | undefined>>>({});
  const sheet = computed(() => state.value.kept.sheet);
  const unscored = computed(() => sheet.value.table.rounds.filter(needsScoring));
  const shown = computed(() => {
    const { table } = sheet.value;
    return isWriting(sheet.value) ? [] : isOver(table) ? table.rounds : [shownRound(sheet.value)];
  });
  const verdictOn: Judge = (round) => judges.value[keyOf(round)]?.(round);

  async function load(round: TableRound, board: Board): Promise<void> {
    judges.value = { ...judges.peek(), [keyOf(round)]: undefined };
    const judge = await loadJudge(site, languagesOf(round.terms, round.lists), board);
    judges.value = { ...judges.peek(), [keyOf(round)]: judge };
  }

  function retry(): void {
    judges.value = {};
  }

  effect(() => {
    for (const round of [...shown.value, ...unscored.value]) {
      if (round.board && !(keyOf(round) in judges.value)) load(round, round.board);
    }
  });
  effect(() => {
    for (const round of unscored.value) {
      const verdict = verdictOn(round);
      if (verdict && "sheet" in verdict) dispatch({ type: "scored", round, ...scoresOf(round, verdict) });
    }
  });
  addEventListener("online", () => {
    if ([...shown.peek(), ...unscored.peek()].some((round) => "problem" in (verdictOn(round) ?? {}))) retry();
  });
  return { verdictOn, retry, roll: () => void roll(site, sheet.peek()).then(dispatch) };
}

/** It never rejects: without its dictionaries, a judge says why it has none. */
async function loadJudge(site: BrowserSite, languages: readonly string[], board: Board): Promise<Judge> {
  try {
    const [words, texts] = await Promise.all([
      Promise.all(languages.map((lang) => loadBoardWords(site.services, lang, () => board))),
      site.services.loadTexts("engine"),
    ]);
    const judge: Judge = (round) => {
      const typed = round.lists.flatMap((list) => list.words);
      const dictionaries = words.map(({ dictionaryFor }) => dictionaryFor(typed));
      try {
        return judgeRound(round, board, [], (lang) => dictionaries[languages.indexOf(lang)] as Dictionary, texts);
      } catch (error) {
        if (error instanceof Refusal) return { problem: error.explain(texts) };
        throw error;
      }
    };
    const verdicts = new WeakMap<TableRound, RoundVerdict>();
    return (round) => verdicts.get(round) ?? verdicts.set(round, judge(round)).get(round);
  } catch (error) {
    const problem = await explain(site, error);
    return () => ({ problem });
  }
}

/** The action that brings a board with words in every player's language, or says why there is none. */
async function roll(site: BrowserSite, sheet: ScoreSheet): Promise<ScoreAction> {
  const [{ terms, lists }, { rows }] = [shownRound(sheet), shownPad(sheet).typing.draft];
  try {
    const [table, ...guests] = await Promise.all(languagesOf(terms, lists).map((lang) => loadDictionary(lang)));
    const board = rollForTable(table as Dictionary, guests, { size: isSize(rows) ? rows : 4 });
    return { type: "take-board", typing: typingOf(board) };
  } catch (error) {
    return { type: "note-on-board", note: await explain(site, error) };
  }
}
