import { useTexts } from "./site.ts";

/** What went wrong, and a way to try again if that could help. */
export function Problem({ message, onRetry }: { message: string; onRetry?: (() => void) | undefined }) {
  const texts = useTexts("page");
  return (
    <div class="notice bad problem">
      <p>{message}</p>
      {onRetry && (
        <button type="button" class="needs-script" onClick={onRetry}>
          {texts.retry}
        </button>
      )}
    </div>
  );
}

/** Says that an answer is on its way. It fades in late, since most answers come at once. */
export function Waiting() {
  return <p class="note muted waiting">{useTexts("page").loading}</p>;
}
