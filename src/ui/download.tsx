import { downloads } from "./device.ts";
import { Problem } from "./notice.tsx";
import { useTexts } from "./site.ts";

/** How far a language's download has come, or why it stopped. Nothing while there is none. */
export function Download({ lang, onRetry }: { lang: string; onRetry?: (() => void) | undefined }) {
  const texts = useTexts("page");
  const state = downloads.value[lang];
  if (!state) return null;
  if (typeof state === "string") return <Problem message={texts.download[state]} onRetry={onRetry} />;
  return (
    <label class="download muted">
      {texts.download[state.part]}
      <progress value={state.share} />
    </label>
  );
}
