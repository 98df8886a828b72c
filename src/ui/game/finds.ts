import type { SheetWord } from "../../engine/game/sheet.ts";
import type { RoundView } from "../../engine/game/table/view.ts";

/** A right word on a player's list, struck or not. */
export interface Find extends SheetWord {
  readonly player: number;
  readonly lang: string;
  /** It is of another language than its player's. */
  readonly isAbroad: boolean;
  /** No other list of the round has it. */
  readonly isAlone: boolean;
}

/** The words of a revealed round that are worth celebrating, which an offensive one is not. */
export function findsOf({ sheet, lists = [] }: RoundView): Find[] {
  const finds = lists.flatMap(({ player, lang: own }, place) =>
    (sheet?.players[place]?.words ?? [])
      .filter(({ status, offensive }) => (status === "scored" || status === "shared") && !offensive)
      .map(({ lang = own, ...entry }) => ({ ...entry, player, lang, isAbroad: lang !== own })),
  );
  const finders = new Map<string, number>();
  for (const { word } of finds) finders.set(word, (finders.get(word) ?? 0) + 1);
  return finds.map((find) => ({ ...find, isAlone: finders.get(find.word) === 1 }));
}

export interface TonightsWord {
  readonly word: string;
  readonly lang: string;
  readonly spellings?: readonly string[] | undefined;
}

/** The words in the dictionaries of other languages than `own` that these rounds add to the earlier ones, each once. */
export function tonightsWords(rounds: readonly RoundView[], own: string, earlier: readonly TonightsWord[] = []) {
  const all = [...earlier, ...rounds.flatMap(findsOf).filter(({ accepted }) => !accepted)];
  const byWord = new Map(all.map(({ word, lang, spellings }) => [`${lang} ${word}`, { word, lang, spellings }]));
  return [...byWord.values()].filter(({ lang }) => lang !== own);
}

/** A round's few best words, the best last. Every player gets a turn before anyone gets a second. */
export function highlightsOf(round: RoundView, most: number): Find[] {
  const best = findsOf(round)
    .filter(({ status }) => status === "scored")
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length);
  const chosen: Find[] = [];
  const choose = (isFit: (find: Find) => boolean) => {
    for (const find of best) {
      if (chosen.length < most && isFit(find) && !chosen.some(({ word }) => word === find.word)) chosen.push(find);
    }
  };
  choose((find) => !chosen.some(({ player }) => player === find.player));
  choose(() => true);
  return best.filter((find) => chosen.includes(find)).reverse();
}
