import { useRef, useState } from "preact/hooks";
import { Dialog } from "../dialog/dialog.tsx";
import { Icon } from "../icon.tsx";
import { canShare, shareOrCopy } from "../share-or-copy.ts";
import { useTexts } from "../site.ts";

/** A game's result, with a button for the system's way to share, or else the clipboard. */
export function ResultDialog({ text, onClose }: { text: string; onClose(): void }) {
  const [texts, { share }] = [useTexts("reveal"), useTexts("page")];
  const field = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState("");

  async function send(): Promise<void> {
    const way = field.current && (await shareOrCopy({ text }, field.current));
    setOutcome(way === "copied" ? texts.resultCopied : way === "selected" ? texts.resultSelected : "");
  }

  return (
    <Dialog title={texts.shareResult} onClose={onClose}>
      <textarea ref={field} readOnly rows={6} value={text} aria-label={texts.shareResult} />
      <button type="button" class="primary" onClick={send}>
        <Icon name="share" />
        {canShare() ? share : texts.copyResult}
      </button>
      <p class="muted" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
