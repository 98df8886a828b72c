// One player's list after a round, with the fate of each word.
import type { SheetWord, WordStatus } from "../../engine/game/sheet.ts";
import { MASK } from "../../engine/game/table/masking.ts";
import { useSite, useTexts } from "../site.ts";
import { Translation } from "../translation.tsx";
import { written } from "../word-chips.tsx";
import { withMinus } from "./format.ts";
import { Written } from "./written.tsx";

interface JudgedWordsProps {
  words: readonly SheetWord[];
  /** The player's. */
  lang: string;
  isStriking: boolean | undefined;
  onPick(word: SheetWord & { lang: string }): void;
  /** Without it, a refused word has no button. */
  onAllow?: ((word: string, isAllowed: boolean) => void) | undefined;
}

export function JudgedWords({ words, lang, isStriking, onPick, onAllow }: JudgedWordsProps) {
  const texts = useTexts("reveal");
  const shown = words.filter(({ word }) => word !== MASK);
  const masked = words.length - shown.length;

  function group(status: WordStatus, title: string) {
    // A word that is listed twice has its language and its spellings on its first entry.
    const entries = [...new Set(shown.filter((each) => each.status === status).map(({ word }) => word))].map(
      (word) => ({
        lang,
        ...(shown.find((each) => each.word === word) as SheetWord),
      }),
    );
    if (entries.length === 0) return null;
    return (
      <div class={status}>
        <h3>{title}</h3>
        <ul class="chips">
          {entries.map((entry) => (
            <li key={entry.word}>
              <button type="button" onClick={() => onPick(entry)}>
                <Written entry={entry} lang={entry.lang} />{" "}
                <Translation word={entry.word} lang={entry.lang} spellings={entry.spellings} />{" "}
                {status === "scored" && <Worth entry={entry} isAbroad={entry.lang !== lang} />}
              </button>
            </li>
          ))}
        </ul>
      </div>
    );
  }

  return (
    <>
      {group("scored", isStriking ? texts.unique : texts.found)}
      {group("shared", texts.shared)}
      {group("duplicate", texts.listedTwice)}
      {shown.map((entry) => entry.message && <Dispute key={entry.word} entry={entry} lang={lang} onAllow={onAllow} />)}
      {masked > 0 && (
        <p class="muted masked">
          <span aria-hidden="true">{MASK}</span> {texts.masked({ words: masked })}
        </p>
      )}
    </>
  );
}

/** A word's points, and the bonus that is part of them with what it is for. */
function Worth({
  entry: { points, bonus, lang },
  isAbroad,
}: {
  entry: SheetWord & { lang: string };
  isAbroad: boolean;
}) {
  const { dictionaries } = useSite();
  return (
    <>
      <small>{points - (bonus ?? 0)}</small>{" "}
      {Boolean(bonus) && (
        <span class="badge gold">
          +{bonus} {isAbroad ? (dictionaries[lang]?.name ?? lang) : "★"}
        </span>
      )}
    </>
  );
}

function Dispute({ entry, lang, onAllow }: { entry: SheetWord } & Pick<JudgedWordsProps, "lang" | "onAllow">) {
  const texts = useTexts("reveal");
  const { word, spellings, points, accepted, message } = entry;
  const label = accepted ? texts.disallow : texts.allow;
  return (
    <div class="dispute">
      <p>
        <b>
          <Written entry={entry} lang={lang} />
        </b>{" "}
        <Translation word={word} lang={lang} spellings={spellings} /> {points < 0 && withMinus(points)}
        <small class="muted">{accepted ? texts.allowed : message}</small>
      </p>
      {onAllow && (
        <button type="button" aria-label={`${label}: ${written(entry)}`} onClick={() => onAllow(word, !accepted)}>
          {label}
        </button>
      )}
    </div>
  );
}
