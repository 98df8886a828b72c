import type { ComponentChild, ComponentType } from "preact";
import type { Solution } from "../../engine/search/solve.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { Scene } from "./scene.ts";
import type { FrontAction, FrontState } from "./state.ts";

/** What every part of the page is given. */
export interface PartProps {
  state: FrontState;
  scene: Scene | undefined;
  dispatch: Dispatch<FrontAction>;
  /** The server has it at hand. The browser fetches it when it is first shown. */
  WordList: ComponentType<SceneProps & { solution: Solution }>;
  /** What only a browser can offer, once its fold is open. */
  panels?: { ownList: ComponentChild; offline: ComponentChild };
}

/** The same, for a part that shows only with a finished board. */
export interface SceneProps extends PartProps {
  scene: Scene;
}
