// From the fields of a request for a board's page to what the page shows.
import * as v from "valibot";
import type { Board } from "../../engine/board/board.ts";
import { check } from "../../engine/search/check.ts";
import { hint } from "../../engine/search/hint.ts";
import { solve } from "../../engine/search/solve.ts";
import { linesOf } from "../../engine/typed-text.ts";
import { DEFAULT_LANG } from "../../languages/index.ts";
import { ENGINE_TEXTS } from "../../texts/engine.generated.ts";
import type { Reader } from "../../texts/readers.ts";
import type { QueryFields } from "../../ui/address.ts";
import { guide } from "../../ui/pages/front/guide.ts";
import type { Visit } from "../../ui/pages/front/page.tsx";
import { dictionaryAsset } from "../create-store.ts";
import { readFields } from "../fields.ts";
import { flag, optionsSchema, readBoard } from "../options.ts";
import type { Store } from "../store.ts";

/** Up to this size a bare board's page brings its words along, folded. A larger list would cost too much CPU unasked. */
const MOST_CELLS_LISTED_UNASKED = 16;

const listingSchema = v.object({ words: v.optional(flag), offensive: v.optional(flag) });

/** What the form asks, in the fields of a canonical address. The button that was pressed decides. */
export function questionOf({ ask, word, prefix, pick, next, words, ...listing }: QueryFields): QueryFields {
  const { order, filter, offensive } = listing;
  if (ask === "words" || words) {
    return { words: "1", order: order || undefined, filter: filter || undefined, offensive: offensive || undefined };
  }
  const asked = next ?? (ask === "hint" ? (word ?? "") : prefix);
  return asked === undefined ? { word: pick ?? (word?.trim() || undefined) } : { prefix: asked };
}

/** Fills in the visit's options and board. Whatever was read before a refusal stays, so that nothing typed is lost. */
export function readVisit(visit: Visit, text: string, fields: QueryFields, store: Store): Board {
  visit.boardText = linesOf(text.trim()).join(" / ");
  visit.letters = fields.word ?? fields.prefix;
  try {
    const options = readFields(optionsSchema, { ...fields, ui: "" });
    dictionaryAsset(store.catalog, options.lang ?? DEFAULT_LANG);
    visit.options = options;
    visit.board = readBoard(text, { lang: options.lang ?? DEFAULT_LANG, qu: options.qu });
    return visit.board;
  } catch (error) {
    if (text.trim() === "") visit.boardText = undefined;
    throw error;
  }
}

export async function answerVisit(visit: Visit, board: Board, fields: QueryFields, reader: Reader, store: Store) {
  const { word, prefix, order, filter = "" } = fields;
  const { words: isOpen = false, offensive: showOffensive = false } = readFields(listingSchema, fields);
  const { lang = DEFAULT_LANG, list } = visit.options;
  const options = { ...visit.options, lang, texts: ENGINE_TEXTS[reader] };
  if (board.tiles.includes("q") && lang === "en") visit.notes = [options.texts.loneQ];

  const isBare = !word?.trim() && prefix === undefined;
  const wantsWords = isOpen || (isBare && board.tiles.length <= MOST_CELLS_LISTED_UNASKED);
  if (isBare && !wantsWords) return;
  const dictionary = await store.dictionary(lang);
  if (word?.trim()) visit.answer = { kind: "verdict", verdict: check(board, dictionary, word, options) };
  else if (prefix !== undefined) {
    const shown = await guide(prefix, list, {
      hint: (start, list) => hint(board, dictionary, start, { ...options, list }),
      check: (found) => check(board, dictionary, found, options),
    });
    visit.answer = { kind: "guide", guide: shown };
  }
  if (wantsWords) {
    const listing = { longestFirst: order === "longest", showOffensive, filter };
    visit.words = { solution: solve(board, dictionary, options), listing, isOpen };
  }
}
