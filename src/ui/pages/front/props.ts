import type { Dispatch } from "../../store.ts";
import type { Scene } from "./scene.ts";
import type { FrontAction, FrontState } from "./state.ts";

/** What the browser does with a word list of the player's own. */
export interface OwnLists {
  choose(file: File): void;
  /** Reads the list in use again, from this column. */
  chooseColumn(column: number | undefined): void;
  remove(): void;
}

/** What every part of the page is given. */
export interface PartProps {
  state: FrontState;
  scene: Scene | undefined;
  dispatch: Dispatch<FrontAction>;
  ownLists?: OwnLists | undefined;
}

/** The same, for a part that shows only with a finished board. */
export interface SceneProps extends PartProps {
  scene: Scene;
}
