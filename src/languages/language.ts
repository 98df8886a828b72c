import type { FoldRule } from "./fold.ts";

/** A built-in language. Each is the `language` export of one file in `data/`, and the build finds them all. */
export interface Language extends FoldRule {
  /** The value of the `lang` option, and the file's name. */
  readonly code: string;
  /** The language's name for itself. */
  readonly name: string;
  /**
   * Dice by the board's side, split by spaces. A small letter joins the face before it (`Qu`); `#` is blocked.
   * A released set never changes, not even in its order: seeds and shared links stand for its rolls.
   */
  readonly dice: Readonly<Record<4 | 5 | 6, string>>;
  /** Whose words these are. */
  readonly credit: Credit;
}

export interface Credit {
  readonly name: string;
  readonly authors: string;
  readonly licence: string;
  readonly url: string;
}
