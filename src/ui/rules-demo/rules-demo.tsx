import { useState } from "preact/hooks";
import { lazy } from "../lazy.tsx";
import { useTexts } from "../site.ts";

const RulesDialog = lazy(async () => (await import("./demo.tsx")).RulesDialog);

/** A button that opens the rules in twenty seconds, shown with words of `lang`. Nothing waits for it. */
export function RulesOffer({ lang }: { lang: string }) {
  const texts = useTexts("page");
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet needs-script" onClick={() => setOpen(true)}>
        <span aria-hidden="true">👆</span>
        {texts.howToPlay}
      </button>
      {isOpen && <RulesDialog lang={lang} onClose={() => setOpen(false)} />}
    </>
  );
}
