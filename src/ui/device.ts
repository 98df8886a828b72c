// What the device holds and is fetching. Only the browser writes these, so a server renders them empty.
import { signal } from "@preact/signals";

export interface Progress {
  readonly part: "words" | "meanings";
  /** From 0 to 1. */
  readonly share: number;
}

export type DownloadState = Progress | "failed" | "noRoom";

export interface StoredLanguage {
  /** The room that its words and this reader's meanings take on the device, or would. */
  readonly bytes: number;
  readonly kept: "whole" | "wordsOnly" | undefined;
}

/** Each `lang` whose words are on the device. */
export const keptLanguages = signal<readonly string[]>([]);

/** By `lang`. */
export const downloads = signal<Readonly<Record<string, DownloadState | undefined>>>({});

export function setDownload(lang: string, state: DownloadState | undefined): void {
  downloads.value = { ...downloads.peek(), [lang]: state };
}
