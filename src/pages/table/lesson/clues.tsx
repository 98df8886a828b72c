import { UNTRANSLATED } from "../../../ui/attributes.ts";
import { classNames } from "../../../ui/class-names.ts";
import { useSite, useTexts } from "../../../ui/site.ts";

interface Clue {
  readonly length: number;
  readonly clue?: string | undefined;
  /** Present once this player has found it. */
  readonly word?: string | undefined;
}

/** The words to find: each one's clue, and a dot for each of its letters until it is found. */
export function Clues({ goal, lang }: { goal: readonly Clue[]; lang: string }) {
  const [texts, page] = [useTexts("lesson"), useTexts("page")];
  const code = useSite().dictionaries[lang]?.language?.code;
  return (
    <ol class="goal-clues" aria-label={texts.clues} {...UNTRANSLATED}>
      {goal.map(({ length, clue, word }, place) => (
        <li key={place} class={classNames(word !== undefined && "found")}>
          {clue && <span class={classNames(!/[\p{L}\p{N}]/u.test(clue) && "emoji")}>{clue}</span>}
          {word === undefined ? (
            <b role="img" aria-label={page.letters({ letters: length })}>
              {"•".repeat(length)}
            </b>
          ) : (
            <b lang={code}>✓ {word}</b>
          )}
        </li>
      ))}
    </ol>
  );
}
