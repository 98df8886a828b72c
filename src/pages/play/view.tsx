import { classNames } from "../../ui/class-names.ts";
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { useTexts } from "../../ui/site.ts";
import { Lobby } from "./lobby/lobby.tsx";
import { gameOnShow, needsConsent, type PlayProps } from "./state.ts";

const GameView = lazy(async () => (await import("./game-view.tsx")).GameView, "round", "engine");
const Share = lazy(async () => (await import("./share.tsx")).Share, "share");

/** The lobby, or in its place a game. `isKept` is false when the browser refuses to store that. */
export function PlayView({ isKept = true, ...props }: PlayProps & { isKept?: boolean }) {
  const { state } = props;
  const shown = gameOnShow(state);
  return (
    <>
      <Heading isFramed={state.embedded !== undefined} />
      {shown ? <GameView {...props} {...shown} isKept={isKept} /> : <Lobby {...props} />}
      {needsConsent(state) && <Consent {...props} />}
      {state.dialog?.kind === "share" && <Share {...props} shared={state.dialog.shared} />}
    </>
  );
}

/** All that /embed shows before its script has read the address. */
export function Heading({ isFramed }: { isFramed: boolean }) {
  const texts = useTexts("play");
  return (
    <>
      <h1 class={classNames("unseen", isFramed && "framed")}>{texts.title}</h1>
      <p class="notice no-script">{texts.needsScript}</p>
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
