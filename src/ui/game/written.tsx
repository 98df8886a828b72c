import { UNTRANSLATED } from "../attributes.ts";
import { useSite } from "../site.ts";
import { type Chip, written } from "../word-chips.tsx";

/** A word as its dictionary writes it, marked with its language for screen readers. */
export function Written({ entry, lang }: { entry: Chip; lang: string }) {
  return (
    <span class="written" lang={useSite().dictionaries[lang]?.language?.code} {...UNTRANSLATED}>
      {written(entry)}
    </span>
  );
}
