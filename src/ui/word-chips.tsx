import { UNTRANSLATED } from "./attributes.ts";
import { useSite } from "./site.ts";
import { FirstTranslations } from "./translation.tsx";
import { useMeanings } from "./use-meanings.ts";

export interface Chip {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  readonly points?: number | undefined;
}

interface ChipsProps<Word extends Chip> {
  words: readonly Word[];
  lang: string;
  onPick(word: Word): void;
  /** With scripts off, a chip submits its form with the word under this name. */
  name?: string;
}

export const written = ({ word, spellings }: Chip): string => spellings?.join(", ") ?? word;

/** Words as they are written, with their translations and points. */
export function WordChips<Word extends Chip>({ words, lang, onPick, name }: ChipsProps<Word>) {
  const code = useSite().dictionaries[lang]?.language?.code;
  const meanings = useMeanings(lang);
  return (
    <ul class="chips" lang={code} {...UNTRANSLATED}>
      {words.map((chip) => (
        <li key={chip.word}>
          <button type={name ? "submit" : "button"} name={name} value={chip.word} onClick={() => onPick(chip)}>
            {written(chip)}{" "}
            <FirstTranslations
              word={chip.word}
              spellings={chip.spellings}
              lang={lang}
              readings={meanings?.readings(chip.word)}
            />{" "}
            {Boolean(chip.points) && <small>{chip.points}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}
