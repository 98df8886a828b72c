// What was typed, kept in the tab's history so that it outlasts Back and a reload.
import { isListed } from "../../../browser/catalog.ts";
import type { MakeState } from "../state.ts";

/** Version 1 had only `text` and `lang`. */
const VERSION = 2;
/** The history refuses a large state. This is far more than the longest list that makes a pack. */
const MOST_CHARACTERS = 100_000;
const MOST_EDITS = 2_000;

export function draftOf({ source: { text, lang, column }, edits, versions, list, pack }: MakeState): object {
  // Rows that came from the address are read from it again, exactly.
  const isAsOpened = list?.rows !== undefined && list.rows === pack?.rows;
  const kept = Object.fromEntries(Object.entries(edits).slice(0, MOST_EDITS));
  return isAsOpened
    ? {}
    : { version: VERSION, text: text.slice(0, MOST_CHARACTERS), lang, column, edits: kept, versions };
}

export function withDraft(state: MakeState, draft: Record<string, never> | null): MakeState {
  const { version = 0, text, lang, column, edits = {}, versions = 1 } = draft ?? {};
  if (![1, VERSION].includes(version) || typeof text !== "string" || !isListed(lang)) return state;
  return { ...state, source: { text, lang, column }, list: undefined, edits, versions };
}
