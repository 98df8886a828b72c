import { useEffect, useState } from "preact/hooks";

/** Apple lists its joke voices (Bubbles, Zarvox) and its robotic ones before those that a learner should hear. */
const NOVELTY = /^com\.apple\.(speech\.synthesis\.voice\.(?!Alex)|eloquence\.)/;

/** Chrome on a Mac gives the same voices by their names alone. */
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** A voice for the language, if the browser has one. One on the device comes first: it works offline and sends the word nowhere. */
export function useVoice(lang: string): SpeechSynthesisVoice | undefined {
  const listed = () => globalThis.speechSynthesis?.getVoices() ?? [];
  const [all, setAll] = useState(listed);
  useEffect(() => {
    // Browsers list their voices late.
    const update = () => setAll(listed());
    update();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", update);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", update);
  }, []);
  const voices = all.filter(
    (voice) =>
      voice.lang.split(/[-_]/)[0]?.replace("no", "nb") === lang &&
      !NOVELTY.test(voice.voiceURI) &&
      !NOVELTY_NAME.test(voice.name),
  );
  return voices.find((voice) => voice.localService) ?? voices[0];
}

export function speak(text: string, voice: SpeechSynthesisVoice): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
}
