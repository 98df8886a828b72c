import { useEffect, useState } from "preact/hooks";
import { downloads, keptLanguages, type StoredLanguage } from "../../../ui/device.ts";
import { Download } from "../../../ui/download.tsx";
import { useSite, useTexts } from "../../../ui/site.ts";
import { run } from "./jobs.ts";
import { fetchLanguage, removeLanguage } from "./languages.ts";

const isRunning = (lang: string) => typeof downloads.value[lang] === "object";

/** Each language with the room that it takes, to fetch ahead of a trip or to remove. */
export function OfflinePanel() {
  const [{ dictionaries }, texts] = [useSite(), useTexts("offline")];
  const [stored, setStored] = useState<Record<string, StoredLanguage>>({});
  const running = Object.keys(dictionaries).filter(isRunning).join();
  const survey = () => void run("listLanguages").then(setStored, () => {});
  useEffect(survey, [running, keptLanguages.value]);
  if (!("serviceWorker" in navigator)) return <p class="muted">{texts.unavailable}</p>;
  return (
    <>
      <p>{texts.purpose}</p>
      <ul class="kept-languages">
        {Object.entries(dictionaries).map(([lang, { name }]) => (
          <LanguageRow key={lang} lang={lang} name={name} stored={stored[lang]} onChange={survey} />
        ))}
      </ul>
      <small class="muted">{texts.mayBeErased}</small>
    </>
  );
}

interface RowProps {
  lang: string;
  name: string;
  stored: StoredLanguage | undefined;
  onChange(): void;
}

function LanguageRow({ lang, name, stored: { bytes, kept } = { bytes: 0, kept: undefined }, onChange }: RowProps) {
  const [{ reader }, shared, texts] = [useSite(), useTexts("page"), useTexts("offline")];
  const size = (bytes / 1e6).toLocaleString(reader, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  function fetchAhead(): void {
    void navigator.storage?.persist?.();
    void fetchLanguage(lang).then(onChange);
  }
  const remove = () => void removeLanguage(lang).then(onChange);
  // A button that was disabled or replaced would take the keyboard's place in the list with it.
  const button = (label: string, act: () => void) => (
    <button
      type="button"
      class="quiet"
      aria-label={`${label}: ${name}`}
      aria-disabled={isRunning(lang)}
      onClick={() => isRunning(lang) || act()}
    >
      {label}
    </button>
  );
  const hasFailed = typeof downloads.value[lang] === "string";
  return (
    <li data-lang={lang}>
      <p>
        <span translate={false}>{name}</span>
        {bytes > 0 && <small class="muted">{kept ? `${texts[kept]} · ${size}` : size}</small>}
      </p>
      {kept === "wordsOnly" && button(shared.remove, remove)}
      {kept === "whole" ? button(shared.remove, remove) : !hasFailed && button(texts.download, fetchAhead)}
      <Download lang={lang} onRetry={fetchAhead} />
    </li>
  );
}
