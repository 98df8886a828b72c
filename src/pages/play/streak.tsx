import { useTexts } from "../../ui/site.ts";

export function Streak({ days }: { days: number }) {
  const texts = useTexts("play");
  if (days === 0) return null;
  return (
    <p class="streak badge gold">
      <span aria-hidden="true">🔥</span> {texts.streak({ days })}
    </p>
  );
}
