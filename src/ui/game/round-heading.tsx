import { Icon } from "../icon.tsx";
import { useTexts } from "../site.ts";

interface RoundsProps {
  rounds: number;
  shown: number;
  onShow(round: number): void;
}

/** The round's heading, which is a way to the other rounds once there are some. */
export function RoundHeading({ rounds, shown, onShow }: RoundsProps) {
  const texts = useTexts("standings");
  const step = (to: number, icon: "back" | "forward", label: string) =>
    rounds > 1 && (
      <button
        type="button"
        class="icon quiet"
        aria-label={label}
        disabled={to < 1 || to > rounds}
        onClick={() => onShow(to)}
      >
        <Icon name={icon} />
      </button>
    );
  return (
    <div class="round-heading">
      {step(shown - 1, "back", texts.earlierRound)}
      <h2 tabIndex={-1} aria-live="polite">
        {texts.round({ round: shown })}
      </h2>
      {step(shown + 1, "forward", texts.laterRound)}
    </div>
  );
}
