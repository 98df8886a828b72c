import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../icon.tsx";
import { useTexts } from "../site.ts";

interface DialogProps {
  title: ComponentChildren;
  /** It must stop the page from rendering the dialog. */
  onClose(): void;
  /** It holds work that a stray tap beside it must not throw away. */
  holdsWork?: boolean | undefined;
  children: ComponentChildren;
}

/** A modal dialog at the foot of the screen, within reach of a thumb. It is open for as long as it is rendered. */
export function Dialog({ title, onClose, holdsWork, children }: DialogProps) {
  const texts = useTexts("page");
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing the element, rather than removing it, gives the focus back to what opened it.
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, for which a keyboard has Escape
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && !holdsWork && close()}
    >
      <div>
        <div class="dialog-head">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="icon quiet" aria-label={texts.close} onClick={close}>
            <Icon name="close" />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
