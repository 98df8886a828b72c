import { useEffect, useReducer, useState } from "preact/hooks";
import type { Board } from "../../../engine/board/board.ts";
import type { FoldRule } from "../../../languages/fold.ts";
import { Dialog } from "../../dialog/dialog.tsx";
import { loadStyle } from "../../load-style.ts";
import { Problem } from "../../notice.tsx";
import { useTexts } from "../../site.ts";
import { CameraButtons, isPicture } from "../camera.tsx";
import { Checking } from "./checking.tsx";
import { Outlining } from "./outlining.tsx";
import { askReader, openPicture } from "./reader.ts";
import { reduce, START } from "./state.ts";

/** The build fills this in with the address of the dialog's style. */
declare const PHOTO_STYLE: string;

interface PhotoProps {
  /** Give the dialog a new key with each new file. */
  file: File;
  rule: FoldRule | undefined;
  onPicture(file: File): void;
  onBoard(board: Board): void;
  onClose(): void;
}

export async function styledDialog() {
  await loadStyle(PHOTO_STYLE);
  return PhotoDialog;
}

/** From a picture to a board that the player has looked over. Closing it changes nothing. */
function PhotoDialog({ file, rule, onPicture, onBoard, onClose }: PhotoProps) {
  const texts = useTexts("photo");
  const [state, dispatch] = useReducer(reduce, START);
  const [picture, setPicture] = useState<ImageData | undefined>(undefined);

  useEffect(() => {
    const failure = isPicture(file) ? "cannotOpen" : "notAPicture";
    openPicture(file).then(setPicture, () => dispatch({ type: "fail", failure }));
  }, []);

  useEffect(() => {
    if (!picture || state.step !== "reading") return;
    const asking = new AbortController();
    const { width, height } = picture;
    askReader({ picture, rule, ...state.outline }, asking.signal).then(
      (reading) => dispatch(reading ? { type: "find", reading } : { type: "miss", width, height }),
      () => dispatch({ type: "fail", failure: "noReader" }),
    );
    return () => asking.abort();
  }, [picture, state]);

  const canRetry = state.step === "failed" && state.failure === "noReader";
  return (
    <Dialog title={texts.title} holdsWork={state.step !== "failed"} onClose={onClose}>
      <div class="photo">
        {state.step === "reading" && <p role="status">{texts.reading}</p>}
        {state.step === "failed" && (
          <div role="alert">
            <Problem message={texts[state.failure]} onRetry={canRetry ? () => dispatch({ type: "read" }) : undefined} />
          </div>
        )}
        {picture && state.step === "outlining" && <Outlining {...state} picture={picture} dispatch={dispatch} />}
        {picture && state.step === "checking" && (
          <Checking {...state} picture={picture} rule={rule} dispatch={dispatch} onBoard={onBoard} />
        )}
        {(state.step === "failed" || state.step === "outlining") && <CameraButtons onPicture={onPicture} />}
      </div>
      <p class="note muted">{texts.private}</p>
    </Dialog>
  );
}
