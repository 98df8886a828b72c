// What /score does with a dictionary.

import { loadBoardWords } from "../../../browser/board-words.ts";
import { loadDictionary } from "../../../browser/dictionary.ts";
import { explain } from "../../../browser/explain.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import type { Board } from "../../../engine/board/board.ts";
import { casualRoll } from "../../../engine/game/casual-roll.ts";
import { isSize } from "../../../engine/game/sizes.ts";
import { judgeRound } from "../../../engine/game/table/results.ts";
import type { TableRound } from "../../../engine/game/table/table.ts";
import { Refusal } from "../../../refusal.ts";
import { typingOf } from "../../../ui/board-entry/typing.ts";
import type { ScoreDevice } from "../props.ts";
import type { ScoreAction } from "../state.ts";

type Verdict = ScoreDevice["verdict"];
export type Judge = (round: TableRound) => Verdict;

/** It never rejects: without its dictionary, a judge says why it has none. */
export async function loadJudge(site: BrowserSite, lang: string, board: Board): Promise<Judge> {
  try {
    const [{ dictionaryFor }, texts] = await Promise.all([
      loadBoardWords(site.services, lang, () => board),
      site.services.loadTexts("engine"),
    ]);
    const judge: Judge = (round) => {
      try {
        return judgeRound(round, board, [], () => dictionaryFor(round.lists.flatMap(({ words }) => words)), texts);
      } catch (error) {
        if (error instanceof Refusal) return { problem: error.explain(texts) };
        throw error;
      }
    };
    const verdicts = new WeakMap<TableRound, Verdict>();
    return (round) => verdicts.get(round) ?? verdicts.set(round, judge(round)).get(round);
  } catch (error) {
    const problem = await explain(site, error);
    return () => ({ problem });
  }
}

/** The action that brings a rolled board, or says why there is none. */
export async function roll(site: BrowserSite, lang: string, side: number): Promise<ScoreAction> {
  try {
    const { board } = casualRoll(await loadDictionary(lang), { size: isSize(side) ? side : 4 });
    return { type: "takeBoard", typing: typingOf(board) };
  } catch (error) {
    return { type: "noteOnBoard", note: await explain(site, error) };
  }
}
