import type { Judgement } from "../../engine/game/table/results.ts";
import type { GameView } from "../../engine/game/table/view.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { ScoreAction, ScoreState } from "./state.ts";

/** What the page's script does for the view. */
export interface ScoreDevice {
  /** What the dictionary says of the shown round, or why it cannot. Undefined while it loads. */
  readonly verdict: Judgement | { readonly problem: string } | undefined;
  readonly isKept: boolean;
  readonly canStayAwake: boolean;
  roll(): void;
  readonly retry: (() => void) | undefined;
}

export interface ScoreProps {
  state: ScoreState;
  dispatch: Dispatch<ScoreAction>;
  /** The build has none. */
  device?: ScoreDevice | undefined;
}

export interface GameProps extends ScoreProps {
  /** A player with no name has one here. */
  game: GameView;
}
