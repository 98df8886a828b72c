import type { Judgement } from "../../engine/game/table/results.ts";
import type { TableRound } from "../../engine/game/table/table.ts";
import type { GameView } from "../../engine/game/table/view.ts";
import type { Dispatch } from "../../ui/store.ts";
import type { ScoreAction, ScoreState } from "./state.ts";

/** What the dictionaries say of a round, or why they cannot. Undefined while they load, and for a round with no board. */
export type RoundVerdict = Judgement | { readonly problem: string } | undefined;

/** What the page's script does for the view. */
export interface ScoreDevice {
  readonly isKept: boolean;
  readonly canStayAwake: boolean;
  /** It knows the shown round, and all of them once the game is over. */
  verdictOn(round: TableRound): RoundVerdict;
  retry(): void;
  roll(): void;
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
