import { useEffect, useState } from "preact/hooks";
import type { Board } from "../../engine/board/board.ts";
import type { Definition } from "../../engine/meanings/define.ts";
import { wiktionary } from "../../engine/meanings/wiktionary.ts";
import { findPath } from "../../engine/search/path.ts";
import { useServices, useSite, useTexts } from "../site.ts";
import { UNTRANSLATED } from "./attributes.ts";
import { Dialog } from "./dialog/dialog.tsx";
import { Icon } from "./icon.tsx";
import { Waiting } from "./notice.tsx";
import { Tray } from "./tray/tray.tsx";

interface MeaningProps {
  word: string;
  spellings?: readonly string[] | undefined;
  lang: string;
  /** The board to draw the word's path on. */
  board?: Board | undefined;
  turns?: number | undefined;
  onClose(): void;
}

/** A word's path at once, and its meaning as soon as that arrives. */
export function MeaningDialog({ word, spellings = [word], lang, board, turns, onClose }: MeaningProps) {
  const [texts, services, { reader }] = [useTexts("meaning"), useServices(), useSite()];
  const [definition, setDefinition] = useState<Definition | "unreachable" | undefined>(undefined);
  const voice = useVoice(lang);
  useEffect(() => {
    services()
      .callApi<Definition>("define", { word, lang })
      .then(setDefinition, () => setDefinition("unreachable"));
  }, [word, lang]);
  const written = spellings[0] ?? word;
  const path = board && findPath(board, word);
  const known = typeof definition === "object" ? definition : undefined;
  const title = (
    <span lang={lang} {...UNTRANSLATED}>
      {spellings.join(", ")}
    </span>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {board && path && <Tray board={board} path={path} word={word} turns={turns} />}
      <div class="meaning" aria-live="polite">
        {!definition && <Waiting />}
        {definition === "unreachable" && <p class="muted">{texts.meaningUnreachable}</p>}
        {known && <Meaning definition={known} isLemma={spellings.includes(known.lemma)} />}
      </div>
      <p class="row">
        <a class="button" href={known?.link ?? wiktionary(reader, written)} target="_blank" rel="noreferrer">
          {texts.wiktionary}
        </a>
        {voice && (
          <button type="button" onClick={() => speak(written, voice)}>
            <Icon name="speak" />
            {texts.speak}
          </button>
        )}
      </p>
    </Dialog>
  );
}

function Meaning({ definition, isLemma }: { definition: Definition; isLemma: boolean }) {
  const texts = useTexts("meaning");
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
        <p key={gloss}>
          <i class="muted">{texts.partsOfSpeech[partOfSpeech]}</i> <span lang="en">{gloss}</span>
        </p>
      ))}
    </>
  );
}

/** Browsers list their voices late. One on the device comes first: it works offline and sends the word nowhere. */
function useVoice(lang: string): SpeechSynthesisVoice | undefined {
  const listed = () => globalThis.speechSynthesis?.getVoices() ?? [];
  const [all, setAll] = useState(listed);
  useEffect(() => {
    const update = () => setAll(listed());
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", update);
  }, []);
  const voices = all.filter((voice) => voice.lang.split(/[-_]/)[0] === lang);
  return voices.find((voice) => voice.localService) ?? voices[0];
}

function speak(text: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
