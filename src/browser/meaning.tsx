import type { Board } from "../engine/board/board.ts";
import type { Definition } from "../engine/meanings/define.ts";
import { wiktionary } from "../engine/meanings/wiktionary.ts";
import type { PageTexts } from "../texts/en/page.ts";
import { Icon } from "../ui/components/icon.tsx";
import { Tray } from "../ui/components/tray.tsx";
import { callApi } from "./api.ts";
import { onClick } from "./dom.ts";
import { openSheet } from "./sheet.tsx";

interface TappedWord {
  word: string;
  spellings?: readonly string[] | undefined;
  lang: string;
  board?: Board | undefined;
  path?: readonly number[] | undefined;
  turns?: number | undefined;
}

/** Opens a word's sheet: its path at once, and its meaning as soon as that arrives. */
export async function showMeaning(
  texts: PageTexts,
  { word, spellings = [word], lang, board, path, turns }: TappedWord,
) {
  const written = spellings[0] ?? word;
  let meaning = <p class="muted">{texts.loading}</p>;
  let link = wiktionary(document.documentElement.lang, written);
  const view = () => (
    <>
      {board && path && path.length > 0 && <Tray board={board} texts={texts} path={path} turns={turns} still />}
      <div class="meaning" aria-live="polite">
        {meaning}
      </div>
      <p class="row">
        <a class="button" href={link} target="_blank" rel="noreferrer">
          {texts.wiktionary}
        </a>
        {voiceFor(lang) && (
          <button type="button" data-speak="">
            <Icon name="speak" />
            {texts.speak}
          </button>
        )}
      </p>
    </>
  );
  const title = (
    <span lang={lang} translate="no">
      {spellings.join(", ")}
    </span>
  );
  const { dialog, update } = openSheet(texts, title, view());
  onClick(dialog, "[data-speak]", () => speak(written, lang));
  // Browsers list their voices late.
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", () => update(view()), { once: true });

  try {
    const definition = await callApi<Definition>(texts, "define", { word, lang });
    link = definition.link;
    meaning = <Meaning texts={texts} definition={definition} isLemma={spellings.includes(definition.lemma)} />;
  } catch {
    meaning = <p class="muted">{texts.meaningUnreachable}</p>;
  }
  update(view());
}

function Meaning({ texts, definition, isLemma }: { texts: PageTexts; definition: Definition; isLemma: boolean }) {
  const { lemma, senses, picture, translation } = definition;
  return (
    <>
      {picture && (
        <p class="picture">
          <span>{picture}</span> {translation}
        </p>
      )}
      {!isLemma && <p>{texts.formOf(lemma)}</p>}
      {senses.map(({ partOfSpeech, gloss }) => (
        <p>
          <i class="muted">{texts.partsOfSpeech[partOfSpeech]}</i> <span lang="en">{gloss}</span>
        </p>
      ))}
    </>
  );
}

/** A voice on the device comes first: it works offline and sends the word nowhere. */
function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices().filter((voice) => voice.lang.split(/[-_]/)[0] === lang);
  return voices?.find((voice) => voice.localService) ?? voices?.[0];
}

function speak(text: string, lang: string): void {
  const voice = voiceFor(lang);
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice?.lang ?? lang }));
}
