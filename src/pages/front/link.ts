// A board's link, read. The Worker renders from it, and so does a device whose service worker answered the link.
import { isOn } from "../../api/address.ts";
import { readLinkOptions } from "../../api/link-options.ts";
import type { Board } from "../../engine/board/board.ts";
import { readCanonical } from "../../engine/board/canonical.ts";
import { parseBoard } from "../../engine/board/parse.ts";
import { splitGoal } from "../../engine/game/goal.ts";
import { MAX_HTTP_CELLS } from "../../engine/limits.ts";
import { linesOf } from "../../engine/typed-text.ts";
import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";
import { emptyTyping } from "../../ui/board-entry/typing.ts";
import type { Site } from "../../ui/site.ts";
import { asked, blankState, type FrontState, type Listing, withProblem } from "./state.ts";

export interface OpenedLink {
  /** It holds all that could be read, so a refusal loses nothing that was typed. */
  readonly state: FrontState;
  readonly refusal?: Refusal | undefined;
  /** The board as its language folds it, which is how a canonical address writes it. */
  readonly folded?: Board;
  readonly isCanonical?: boolean;
}

/** `text` is the board, from the path or from the form's field. */
export function openLink(
  text: string,
  query: URLSearchParams,
  dictionaries: Site["dictionaries"],
  texts: EngineTexts,
): OpenedLink {
  const { options, qu, refusal } = readLinkOptions(query, Object.keys(dictionaries));
  const fields = Object.fromEntries(query);
  const blank: FrontState = { ...blankState(options), ...asked(fields) };
  try {
    const folded = parseBoard(text, { lang: dictionaries[options.lang]?.language?.code, qu, maxCells: MAX_HTTP_CELLS });
    // With its accents: for a word list of the player's own, Å is not A.
    const written = query.has("qu") ? undefined : readCanonical(text);
    const state: FrontState = {
      ...blank,
      typing: undefined,
      board: written ?? folded,
      wasPasted: true,
      isNudged: isOn(fields.nudge),
      passed: splitGoal(fields.found ?? ""),
      listing: listingOf(fields),
    };
    return {
      state: refusal ? withProblem(state, refusal.explain(texts)) : state,
      refusal,
      folded,
      isCanonical: written !== undefined,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refused = { text: linesOf(text.trim()).join(" / "), cause: error.explain(texts) };
    return { state: { ...blank, typing: { ...emptyTyping(), refused } }, refusal: error };
  }
}

function listingOf({ words, offensive, order, filter = "", page = "" }: Record<string, string>): Listing {
  return {
    isOpen: isOn(words),
    showOffensive: isOn(offensive),
    longestFirst: order === "longest",
    filter,
    page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1,
  };
}
