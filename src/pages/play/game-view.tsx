import { isOver } from "../../engine/game/solo/game.ts";
import { MeaningDialog } from "../../ui/dialogs.ts";
import { OwnCluesContext } from "../../ui/own-clues.ts";
import { TimeUp } from "../../ui/timer/time-up.tsx";
import { Results } from "./results/results.tsx";
import { RoundView } from "./round/round.tsx";
import { type GameProps, isTimeJustUp } from "./state.ts";

/** A round or its results. `isKept` is false when the browser refuses to store the game. */
export function GameView({ isKept, ...props }: GameProps & { isKept: boolean }) {
  const { state, game, dispatch } = props;
  const { dialog } = state;
  return (
    <OwnCluesContext.Provider value={game.ownClues}>
      {isOver(game) ? <Results key={game.startedAt} {...props} /> : <RoundView {...props} isKept={isKept} />}
      {isTimeJustUp(state) && <TimeUp onDone={() => dispatch({ type: "time-up-shown" })} />}
      {dialog?.kind === "meaning" && (
        <MeaningDialog
          word={dialog.word}
          spellings={dialog.spellings}
          lang={game.lang}
          board={game.round.board}
          onClose={() => dispatch({ type: "dialog", dialog: undefined })}
        />
      )}
    </OwnCluesContext.Provider>
  );
}
