import type { ComponentChild } from "preact";
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { ShareDialog } from "../../ui/dialogs.ts";
import { useTexts } from "../../ui/site.ts";
import { Lobby } from "./lobby.tsx";
import { needsConsent, type PlayProps } from "./state.ts";

/** The lobby, or in its place the view of a game, whose code comes with the game's words. */
export function PlayView({ gameView, ...props }: PlayProps & { gameView?: ComponentChild }) {
  const { state, dispatch } = props;
  const { dialog } = state;
  const texts = useTexts("play");
  return (
    <>
      <h1 class="unseen">{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
      {gameView || <Lobby {...props} />}
      {needsConsent(state) && <Consent {...props} />}
      {dialog?.kind === "share" && (
        <ShareDialog
          address={dialog.address}
          text={dialog.text}
          onClose={() => dispatch({ type: "dialog", dialog: undefined })}
        />
      )}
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
