// The two ways out of a game. Each asks first.
import { useState } from "preact/hooks";
import { useTexts } from "../site.ts";
import { Confirm } from "./confirm.tsx";

export function EndGameButton({ onEnd }: { onEnd(): void }) {
  const texts = useTexts("standings");
  return <AskingButton label={texts.endGame} question={texts.askEndGame} detail={texts.endGameCounts} onYes={onEnd} />;
}

export function NewGameButton({ onNewGame, isPrimary }: { onNewGame(): void; isPrimary?: boolean | undefined }) {
  const { newGame, askNewGame, newGameClears } = useTexts("standings");
  return (
    <AskingButton
      label={newGame}
      question={askNewGame}
      detail={newGameClears}
      isPrimary={isPrimary}
      onYes={onNewGame}
    />
  );
}

interface AskingProps {
  label: string;
  question: string;
  detail: string;
  isPrimary?: boolean | undefined;
  onYes(): void;
}

function AskingButton({ label, isPrimary, ...asked }: AskingProps) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <button type="button" class={isPrimary ? "primary" : "quiet"} onClick={() => setAsking(true)}>
        {label}
      </button>
      {isAsking && <Confirm {...asked} yes={label} onClose={() => setAsking(false)} />}
    </>
  );
}
