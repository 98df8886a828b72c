import { isOver } from "../../../engine/game/solo/game.ts";
import { Dialog } from "../../components/dialog/dialog.tsx";
import { MeaningDialog, ShareDialog } from "../../components/dialogs.ts";
import { TimeUp } from "../../components/timer/time-up.tsx";
import { useTexts } from "../../site.ts";
import { Lobby } from "./lobby.tsx";
import { Results } from "./results.tsx";
import { RoundView } from "./round.tsx";
import { gameOnShow, isTimeJustUp, needsConsent, type PlayProps } from "./state.ts";

/** `isKept` is false when the browser refuses to store the game. */
export function PlayView({ isKept, ...props }: PlayProps & { isKept: boolean }) {
  const { state, dispatch } = props;
  const texts = useTexts("play");
  const shown = gameOnShow(state);
  return (
    <>
      <h1 class="unseen">{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
      {!shown && <Lobby {...props} />}
      {shown && !isOver(shown.game) && <RoundView {...props} {...shown} isKept={isKept} />}
      {shown && isOver(shown.game) && <Results key={shown.game.startedAt} {...props} {...shown} />}
      {isTimeJustUp(state) && <TimeUp onDone={() => dispatch({ type: "time-up-shown" })} />}
      {needsConsent(state) && <Consent {...props} />}
      <Dialogs {...props} />
    </>
  );
}

function Consent({ dispatch }: PlayProps) {
  const texts = useTexts("play");
  return (
    <Dialog title={texts.roundUnderWay} onClose={() => dispatch({ type: "cancel-order" })}>
      <p>{texts.startingEndsIt}</p>
      <button type="button" class="primary" onClick={() => dispatch({ type: "to-game" })}>
        {texts.backToRound}
      </button>
      <button type="button" onClick={() => dispatch({ type: "confirm-order" })}>
        {texts.endAndStart}
      </button>
    </Dialog>
  );
}

function Dialogs({ state, dispatch }: PlayProps) {
  const { dialog } = state;
  const game = gameOnShow(state)?.game;
  const onClose = () => dispatch({ type: "dialog", dialog: undefined });
  if (dialog?.kind === "share") return <ShareDialog address={dialog.address} text={dialog.text} onClose={onClose} />;
  if (!dialog || !game) return null;
  const { word, spellings } = dialog;
  return (
    <MeaningDialog word={word} spellings={spellings} lang={game.lang} board={game.round.board} onClose={onClose} />
  );
}
