import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTexts } from "../site.ts";

/** Long enough for a finger that was on its way to a tile. */
const SHIELD_MS = 1500;

interface TimeUpProps {
  /** It stays until it is tapped, for a phone that lies on the table. Otherwise it ends by itself. */
  waits?: boolean | undefined;
  /** It must stop the page from rendering this. */
  onDone(): void;
}

/** Covers the screen when the sand runs out, so that a last tap lands on nothing. */
export function TimeUp({ waits, onDone }: TimeUpProps) {
  const [texts, { done }] = [useTexts("timer"), useTexts("page")];
  const dialog = useRef<HTMLDialogElement>(null);
  const [takesTaps, setTakesTaps] = useState(false);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    const shield = setTimeout(waits ? () => setTakesTaps(true) : close, SHIELD_MS);
    return () => clearTimeout(shield);
  }, []);
  return (
    <dialog ref={dialog} class="time-up" role="alertdialog" aria-label={texts.timeUp} onClose={onDone}>
      <p>{texts.timeUp}</p>
      {takesTaps && (
        <button type="button" ref={(button) => button?.focus()} onClick={close}>
          {done}
        </button>
      )}
    </dialog>
  );
}
