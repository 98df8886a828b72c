import { useTexts } from "../../ui/site.ts";
import { Outcome } from "./outcome.tsx";
import type { MakeProps } from "./state.ts";
import { WordsForm } from "./words-form.tsx";

export function MakeView({ onFile, ...props }: MakeProps & { onFile(file: File): void }) {
  const texts = useTexts("make");
  return (
    <>
      <div class="page-head">
        <h1>{texts.title}</h1>
        <p>{texts.description}</p>
      </div>
      <p class="notice no-script">{texts.needsScript}</p>
      <div id="make" class="split even needs-script">
        <WordsForm {...props} onFile={onFile} />
        <Outcome {...props} />
      </div>
    </>
  );
}
