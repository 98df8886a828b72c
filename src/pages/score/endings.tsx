import { EndGameButton, NewGameButton } from "../../ui/game/endings.tsx";
import type { GameProps } from "./props.ts";
import { hasOpenLists } from "./sheet.ts";

/** The ways out of a game that is under way. */
export function Endings({ state, game, dispatch }: GameProps) {
  const { sheet } = state.kept;
  const canEnd = !game.over && (sheet.table.rounds[0]?.isRevealed || hasOpenLists(sheet));
  return (
    <div class="row endings">
      {canEnd && <EndGameButton onEnd={() => dispatch({ type: "end-game" })} />}
      <NewGameButton onNewGame={() => dispatch({ type: "new-game" })} />
    </div>
  );
}
