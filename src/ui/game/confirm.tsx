import { Dialog } from "../dialog/dialog.tsx";
import { useTexts } from "../site.ts";

interface ConfirmProps {
  question: string;
  /** What a yes would cost. */
  detail: string;
  yes: string;
  onYes(): void;
  /** Follows a yes too. */
  onClose(): void;
}

/** Asks before something that clears or ends a game. */
export function Confirm({ question, detail, yes, onYes, onClose }: ConfirmProps) {
  const texts = useTexts("standings");
  return (
    <Dialog title={question} onClose={onClose}>
      <p>{detail}</p>
      {/* A button in such a form closes the dialog, which gives the focus back. */}
      <form method="dialog" class="pair">
        <button type="submit">{texts.cancel}</button>
        <button type="submit" class="primary" onClick={onYes}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}
