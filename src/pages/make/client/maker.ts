// The engine's part of /make, which is loaded together with a dictionary.

import { readPack } from "../../../api/read-pack.ts";
import { isListed, languageOf } from "../../../browser/catalog.ts";
import { readContent } from "../../../browser/read-list.ts";
import { MAX_GOAL_WORDS, MAX_PACK_WORDS } from "../../../engine/game/goal.ts";
import { makePack } from "../../../engine/game/make/make-pack.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { HeadWords } from "../../../engine/lexicon/list-reading/head-words.ts";
import { findPath } from "../../../engine/search/path.ts";
import { fold, lowerCase } from "../../../languages/fold.ts";
import { Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import { rowOf, shownList, spellingOf } from "../../../ui/word-rows/rows.ts";
import { usedRows } from "../pack.ts";
import type { MakeState, Pack } from "../state.ts";

export { contentOf } from "../../../browser/read-list.ts";

export function readSource({ source, edits }: MakeState, dictionary: Dictionary, reader: string, texts: EngineTexts) {
  const reading = readContent(source.bytes ?? source.text, { dictionary, column: source.column }, reader);
  const text = source.bytes ? reading.text : source.text;
  return { text, list: shownList(reading, edits, new HeadWords(dictionary.lang, dictionary), texts) };
}

/** Makes one board at a time, and yields the pack so far after each, so that the page can draw or call it off. */
export function* packsOf(state: MakeState, seed: string, dictionary: Dictionary): Generator<Pack> {
  const rows = usedRows(state);
  if (rows.length === 0) throw new Refusal("bad-parameter", (texts) => texts.noGoal);
  if (rows.length > MAX_PACK_WORDS) {
    throw new Refusal("too-large", (texts) => texts.packTooLong({ words: rows.length, limit: MAX_PACK_WORDS }));
  }
  const words = [...new Map(rows.map((row) => [row.word, spellingOf(row, dictionary)])).values()];
  let pack: Pack = { lang: state.source.lang, rows, boards: [], missing: [] };
  for (let version = 1; version <= (rows.length > MAX_GOAL_WORDS ? 1 : state.versions); version++) {
    const options = { size: state.size, seed: version === 1 ? seed : `${seed}-${version}`, dictionary };
    for (const { board, words: placed, missing } of makePack(words, options)) {
      const goal = placed.flatMap(({ word, spellings }) => spellings ?? word);
      pack = { ...pack, boards: goal.length > 0 ? [...pack.boards, { board, goal }] : pack.boards, missing };
      yield pack;
    }
  }
}

/** The boards that the page's address holds, with a row for each of their words. */
export async function packInAddress(): Promise<Pack | undefined> {
  const boards = await readPack(location, { isListed, languageOf });
  const lang = boards[0]?.lang;
  if (!lang) return undefined;
  const textOf = (texts: Readonly<Record<string, string>> = {}, word: string) =>
    Object.hasOwn(texts, word) ? texts[word] : undefined;
  const rows = new Map(
    boards.flatMap(({ goal = [], written, ownClues }) =>
      goal.map(
        (word) => [word, rowOf(lowerCase(word), textOf(written, word) ?? word, textOf(ownClues, word))] as const,
      ),
    ),
  );
  const held = boards.map(({ board, goal = [] }) => ({
    board,
    goal: goal.filter((word) => findPath(board, fold(word, languageOf(lang)))),
  }));
  const missing = [...rows.keys()].filter((word) => !held.some(({ goal }) => goal.includes(word)));
  return { lang, rows: [...rows.values()], boards: held.filter(({ goal }) => goal.length > 0), missing };
}
