import type { Board } from "../../engine/board/board.ts";
import type { Size } from "../../engine/game/sizes.ts";
import type { ClueKind } from "../../engine/game/solo/game.ts";
import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { HeadWords } from "../../engine/lexicon/list-reading/head-words.ts";
import type { Dispatch } from "../../ui/store.ts";
import { edited, isUsed, type RowEdit, type RowEdits, type ShownList, type WordRow } from "../../ui/word-rows/rows.ts";

/** All that decides how the words are read. A change makes a new one, so it is compared by identity. */
export interface Source {
  readonly text: string;
  /** A file that is not Unicode, which another language may decode otherwise. */
  readonly bytes?: Uint8Array | undefined;
  readonly lang: string;
  readonly column?: number | undefined;
}

export interface Pack {
  readonly lang: string;
  /** Each with its words, as they are spelled. */
  readonly boards: readonly { readonly board: Board; readonly goal: readonly string[] }[];
  /** The words that fit on none. */
  readonly missing: readonly string[];
  /** The rows that it was made from. */
  readonly rows: readonly WordRow[];
}

export interface MakeState {
  readonly source: Source;
  /** The latest reading. It stays on the screen until the next is there. */
  readonly list?: (ShownList & { readonly source: Source }) | undefined;
  readonly edits: RowEdits;
  readonly dictionary?: Dictionary | undefined;
  /** Without it, the smallest that holds the words. */
  readonly size: Size | undefined;
  /** How many different boards to make of the same words. */
  readonly versions: number;
  /** Which of our clues a word gets that has none of its own. */
  readonly clues: ClueKind | undefined;
  /** Set while boards are asked for and not yet made. */
  readonly order?: { readonly seed: string } | undefined;
  readonly pack?: Pack | undefined;
  readonly problem?: string | undefined;
  /** The pack's board that is on the screen. */
  readonly shown: number;
  /** The word whose path is drawn. */
  readonly picked?: string | undefined;
  readonly isSharing?: boolean | undefined;
}

export type MakeAction =
  | { type: "type"; text: string }
  | { type: "take-file"; content: string | Uint8Array }
  | { type: "set-source"; changes: Partial<Pick<Source, "lang" | "column">> }
  | { type: "read"; source: Source; text: string; list: ShownList; dictionary?: Dictionary }
  | { type: "loaded"; dictionary: Dictionary }
  | { type: "edit"; row: WordRow; edit: RowEdit }
  | { type: "keep-first"; count: number }
  | { type: "set"; changes: Partial<Pick<MakeState, "size" | "versions" | "clues">> }
  | { type: "make"; seed: string }
  | { type: "made"; pack: Pack }
  | { type: "fail"; problem: string; source?: Source }
  | { type: "show"; board: number }
  | { type: "pick"; word: string }
  | { type: "share"; isSharing: boolean };

export interface MakeProps {
  state: MakeState;
  dispatch: Dispatch<MakeAction>;
}

export const NO_ROWS: ShownList = { rows: [], notes: [] };

export function blankState(lang = "en"): MakeState {
  const source = { text: "", lang };
  return { source, list: { ...NO_ROWS, source }, edits: {}, size: undefined, versions: 1, clues: undefined, shown: 0 };
}

const firstLine = (text: string) => text.split("\n", 1)[0];

/** New words call off the boards that were asked for. */
const withSource = (state: MakeState, source: Source): MakeState => ({
  ...state,
  source,
  order: undefined,
  problem: undefined,
});

function withEdits(state: MakeState, changes: ReadonlyMap<string, RowEdit>): MakeState {
  const { list, source, dictionary } = state;
  if (!list) return state;
  const heads = new HeadWords(dictionary ? dictionary.lang : source.lang, dictionary);
  const rows = list.rows.map((row) => edited(row, changes.get(row.key), heads));
  const changed = [...changes].map(([key, edit]) => [key, { ...state.edits[key], ...edit }]);
  const hasSameWords = rows.every((row, at) => row.word === list.rows[at]?.word && row.isIn === list.rows[at]?.isIn);
  return {
    ...(hasSameWords ? state : withSource(state, source)),
    list: { ...list, rows },
    edits: { ...state.edits, ...Object.fromEntries(changed) },
  };
}

export function reduce(state: MakeState, action: MakeAction): MakeState {
  const { source } = state;
  switch (action.type) {
    case "type": {
      const column = firstLine(action.text) === firstLine(source.text) ? source.column : undefined;
      return withSource(state, { text: action.text, lang: source.lang, column });
    }
    case "take-file": {
      const { content } = action;
      const file = typeof content === "string" ? { text: content } : { text: source.text, bytes: content };
      return withSource(state, { ...file, lang: source.lang });
    }
    case "set-source":
      return withSource(state, { ...source, ...action.changes });
    case "read": {
      if (action.source !== source) return state;
      const read = action.text === source.text ? source : { ...source, text: action.text };
      return { ...state, source: read, list: { ...action.list, source: read }, dictionary: action.dictionary };
    }
    case "loaded":
      return { ...state, dictionary: state.dictionary ?? action.dictionary };
    case "edit":
      return withEdits(state, new Map([[action.row.key, action.edit]]));
    case "keep-first": {
      const later = state.list?.rows.filter(isUsed).slice(action.count) ?? [];
      return withEdits(state, new Map(later.map(({ key }) => [key, { isIn: false }])));
    }
    case "set":
      return { ...state, ...action.changes };
    case "make":
      // A reading that failed is tried again, as the dictionary may have been out of reach.
      return {
        ...state,
        source: state.list?.rows.length ? source : { ...source },
        order: { seed: action.seed },
        problem: undefined,
      };
    case "made":
      return { ...state, pack: action.pack, order: undefined, shown: 0, picked: undefined };
    case "fail": {
      if (action.source && action.source !== source) return state;
      const list = action.source ? { ...NO_ROWS, source } : state.list;
      return { ...state, list, order: undefined, problem: action.problem };
    }
    case "show":
      return { ...state, shown: action.board, picked: undefined };
    case "pick":
      return { ...state, picked: state.picked === action.word ? undefined : action.word };
    case "share":
      return { ...state, isSharing: action.isSharing };
  }
}
