import { withQuery } from "../../api/address.ts";
import { type Invitation, USUAL_RULES } from "../../api/invitation.ts";
import type { MadeBoard } from "../../engine/game/make/make-board.ts";
import type { Size } from "../../engine/game/sizes.ts";
import type { ClueKind } from "../../engine/game/solo/game.ts";
import type { Dispatch } from "../../ui/store.ts";

/** All that decides a board. */
export interface Recipe {
  /** The words, as they were typed or pasted. */
  readonly text: string;
  /** For a text that is a table. Without it the list's reader chooses. */
  readonly column?: number | undefined;
  readonly lang: string;
  /** Without it, the smallest that holds the words. */
  readonly size: Size | undefined;
  readonly seed: string;
}

export interface Made extends MadeBoard {
  /** The words that were read from the text, in its order. */
  readonly given: readonly string[];
  /** What the list's reader had to leave out. */
  readonly warning?: string | undefined;
  /** How many columns the text has, if it may be a table. */
  readonly columns?: number | undefined;
  /** Words that the dictionary lacks, which may be slips of the keyboard. */
  readonly unknown: readonly string[];
}

type Outcome =
  | { readonly recipe: Recipe; readonly made: Made; readonly problem?: undefined }
  | { readonly recipe?: Recipe; readonly made?: undefined; readonly problem: string };

export interface MakeState extends Omit<Recipe, "seed"> {
  readonly clues: ClueKind | undefined;
  /** The board last asked for. */
  readonly recipe?: Recipe | undefined;
  /** The last one that was made. It stays on the screen until the next is there. */
  readonly outcome?: Outcome | undefined;
  /** The word whose path is drawn. */
  readonly picked?: string | undefined;
  readonly isSharing?: boolean | undefined;
}

export type MakeAction =
  | { type: "type"; text: string }
  | { type: "set"; changes: Partial<Pick<Recipe, "lang" | "size" | "column">> }
  | { type: "set-clues"; clues: ClueKind | undefined }
  | { type: "make"; seed: string }
  | { type: "made"; outcome: Outcome }
  | { type: "refuse-file"; problem: string }
  | { type: "pick"; word: string }
  | { type: "share"; isSharing: boolean };

export interface MakeProps {
  state: MakeState;
  dispatch: Dispatch<MakeAction>;
}

export const blankState = (): MakeState => ({ text: "", lang: "en", size: undefined, clues: undefined });

const asking = (state: MakeState, seed: string): MakeState => {
  const { text, column, lang, size } = state;
  return { ...state, recipe: { text, column, lang, size, seed } };
};

export function reduce(state: MakeState, action: MakeAction): MakeState {
  switch (action.type) {
    case "type":
      return { ...state, text: action.text, column: undefined };
    case "set": {
      // The same seed, since that is the one for which a larger size was promised to hold every word.
      const changed = { ...state, ...action.changes };
      return state.recipe ? asking(changed, state.recipe.seed) : changed;
    }
    case "set-clues":
      return { ...state, clues: action.clues };
    case "make":
      return asking(state, action.seed);
    case "made":
      return action.outcome.recipe === state.recipe ? { ...state, outcome: action.outcome, picked: undefined } : state;
    case "refuse-file":
      return { ...state, recipe: undefined, outcome: { problem: action.problem } };
    case "pick":
      return { ...state, picked: state.picked === action.word ? undefined : action.word };
    case "share":
      return { ...state, isSharing: action.isSharing };
  }
}

export const isMaking = ({ recipe, outcome }: MakeState): boolean => recipe !== outcome?.recipe;

const writtenWords = ({ words }: Made) => words.flatMap(({ word, spellings }) => spellings ?? word);

/** The game for the class: the board and the words that it holds. */
export function invitationOf({ outcome, clues }: MakeState): Invitation | undefined {
  if (!outcome?.made?.words.length) return undefined;
  const { made, recipe } = outcome;
  return { board: made.board, lang: recipe.lang, options: USUAL_RULES, goal: writtenWords(made), clues };
}

/** The address that makes this board again. */
export function addressOf({ outcome, clues }: MakeState): string {
  if (!outcome?.made) return "/make";
  const { lang, size, seed } = outcome.recipe;
  return withQuery("/make", { goal: outcome.made.given.join(), lang, size: size?.toString(), seed, clues });
}
