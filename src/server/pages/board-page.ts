// A board's page: the state that its address stands for, with the searches made that a browser would make itself.
import * as v from "valibot";
import { boardAddress, type QueryFields } from "../../api/address.ts";
import type { DataStore } from "../../api/data-store.ts";
import { dictionaryAsset } from "../../api/data-store.ts";
import { readFields } from "../../api/fields.ts";
import { meaningsIfAny } from "../../api/meanings.ts";
import { flag, optionsSchema, readBoard } from "../../api/options.ts";
import { type Problem, problemOf } from "../../api/problem.ts";
import { readCanonical } from "../../engine/board/canonical.ts";
import { writtenGoal } from "../../engine/game/goal.ts";
import { checkWithGoal, solveWithGoal } from "../../engine/game/goal-search.ts";
import { linesOf } from "../../engine/typed-text.ts";
import { DEFAULT_LANG } from "../../languages/index.ts";
import { frontContent } from "../../pages/front/page.tsx";
import { type Scene, sceneOf } from "../../pages/front/scene.ts";
import { asked, blankState, type FrontState } from "../../pages/front/state.ts";
import { emptyTyping } from "../../ui/board-entry/typing.ts";
import type { AppContext } from "../env.ts";
import type { ServerSite } from "./render.tsx";
import { respondWithPage, siteOf } from "./respond-with-page.tsx";

/** Up to this size a bare board's page brings its words along, folded. A larger list would cost too much CPU unasked. */
const MOST_CELLS_LISTED_UNASKED = 16;

const listingSchema = v.object({ words: v.optional(flag), offensive: v.optional(flag) });

export async function boardPage(c: AppContext, text: string, isFromForm: boolean): Promise<Response> {
  const { store } = c.env;
  const site = siteOf(c);
  const fields = c.req.query();
  // Each step keeps what it has read, so that a refusal loses nothing that was typed.
  let state: FrontState = { ...blankState(), ...asked(fields) };
  let status: Problem["status"] | 200 = 200;
  try {
    const { lang = DEFAULT_LANG, qu, rules, min, distinct, list } = readFields(optionsSchema, { ...fields, ui: "" });
    dictionaryAsset(store.catalog, lang);
    state = { ...state, options: { lang, rules, min, distinct, list, goal: writtenGoal(fields.goal) } };
    const board = readBoard(text, { lang, qu });
    // With its accents: for a word list of the player's own, Å is not A.
    const written = isFromForm || fields.qu !== undefined ? undefined : readCanonical(text);
    if (!written) {
      const ui = site.isReaderInAddress ? site.reader : undefined;
      return c.redirect(boardAddress(board, state.options, { ...questionOf(fields), ui }));
    }
    state = { ...state, board: written, typing: undefined, wasPasted: true };
    state = await searched({ ...state, listing: listingOf(fields) }, site, store);
  } catch (error) {
    const { status: refusal, detail } = problemOf(error, c.env.store.texts(site.reader));
    status = refusal;
    state = state.board
      ? { ...state, asks: undefined, remark: { message: detail, isProblem: true } }
      : { ...state, typing: { ...emptyTyping(), refused: { text: linesOf(text.trim()).join(" / "), cause: detail } } };
  }
  const content = frontContent(site.texts.front, state, sceneOf(state, site.dictionaries));
  // A folded list is not worth the time that reading the meanings takes.
  const showsWords = state.asks !== undefined || state.listing.isOpen;
  const meanings = showsWords ? await meaningsIfAny(store, state.options.lang, site.reader) : undefined;
  // The words are in the markup already. A script that needs them asks the API, which spares every other visit a copy.
  return respondWithPage(
    c,
    { ...site, meanings },
    { ...content, page: "front", state: { ...state, solution: undefined }, status },
  );
}

/** What the form asks, in the fields of a canonical address. The button that was pressed decides. */
function questionOf({ ask, word, prefix, pick, next, words, order, filter, offensive }: QueryFields): QueryFields {
  if (ask === "words" || words) {
    return { words: "1", order: order || undefined, filter: filter || undefined, offensive: offensive || undefined };
  }
  const start = next ?? (ask === "hint" ? (word ?? "") : prefix);
  return start === undefined ? { word: pick ?? (word?.trim() || undefined) } : { prefix: start };
}

function listingOf(fields: QueryFields): FrontState["listing"] {
  const { words: isOpen = false, offensive: showOffensive = false } = readFields(listingSchema, fields);
  return { isOpen, showOffensive, longestFirst: fields.order === "longest", filter: fields.filter ?? "" };
}

async function searched(state: FrontState, site: ServerSite, store: DataStore): Promise<FrontState> {
  const { board, key, checks, solves } = sceneOf(state, site.dictionaries) as Scene;
  const listsWords = solves || (!checks && board.tiles.length <= MOST_CELLS_LISTED_UNASKED);
  if (!checks && !listsWords) return state;
  const dictionary = await store.dictionary(state.options.lang);
  const options = { ...state.options, texts: site.texts.engine };
  return {
    ...state,
    verdict: checks && { key: checks.key, found: checkWithGoal(board, dictionary, checks.word, options) },
    solution: listsWords ? { key, found: solveWithGoal(board, dictionary, options) } : undefined,
  };
}
