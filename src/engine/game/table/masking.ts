// Keeps what one player typed to offend off the others' screens.
import type { SheetWord } from "../sheet.ts";
import type { RoundView } from "./view.ts";

/** Stands for an offensive entry. It has one length, so that it gives nothing away. */
export const MASK = "•••";

/** The round as a player sees it, or with no `viewer` as a television does. Their own words stay as they are. */
export function maskedFor(viewer: number | undefined, view: RoundView, isOffensive: (late: string) => boolean) {
  const { sheet, lists } = view;
  if (!lists) return view;
  const maskLate = (word: string) => (isOffensive(word) ? MASK : word);
  const players = sheet?.players.map((each, place) =>
    lists[place]?.player === viewer ? each : { ...each, words: each.words.map(masked) },
  );
  return {
    ...view,
    lists: lists.map((list) => (list.player === viewer ? list : { ...list, late: list.late.map(maskLate) })),
    ...(sheet && players && { sheet: { ...sheet, players } }),
  };
}

/** The message and the spellings would quote the word. */
function masked(entry: SheetWord): SheetWord {
  if (!entry.offensive) return entry;
  const { spellings: _spellings, message: _message, ...rest } = entry;
  return { ...rest, word: MASK };
}
