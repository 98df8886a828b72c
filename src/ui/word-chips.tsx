import type { ComponentChildren } from "preact";
import { type OwnClues, ownClueOf } from "../engine/game/own-clues.ts";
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
  /** A teacher's clues, which stand in for our translations. */
  ownClues?: OwnClues | undefined;
  onPick(word: Word): void;
  /** With scripts off, a chip submits its form with the word under this name. */
  name?: string;
}

export const written = ({ word, spellings }: Chip): string => spellings?.join(", ") ?? word;

/** A teacher's clue, whose language is not known, or else our translation. */
export function OwnClueOr({ clue, children }: { clue: string; children: ComponentChildren }) {
  return clue ? (
    <span class="translation" lang="">
      {clue}
    </span>
  ) : (
    children
  );
}

/** Words as they are written, with their translations and points. */
export function WordChips<Word extends Chip>({ words, lang, ownClues, onPick, name }: ChipsProps<Word>) {
  const code = useSite().dictionaries[lang]?.language?.code;
  const meanings = useMeanings(lang);
  return (
    <ul class="chips" lang={code} {...UNTRANSLATED}>
      {words.map((chip) => (
        <li key={chip.word}>
          <button type={name ? "submit" : "button"} name={name} value={chip.word} onClick={() => onPick(chip)}>
            {written(chip)}{" "}
            <OwnClueOr clue={ownClueOf(ownClues, chip)}>
              <FirstTranslations
                word={chip.word}
                spellings={chip.spellings}
                lang={lang}
                readings={meanings?.readings(chip.word)}
              />
            </OwnClueOr>{" "}
            {Boolean(chip.points) && <small>{chip.points}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}
