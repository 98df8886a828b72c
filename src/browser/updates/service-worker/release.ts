import type { Reader } from "../../../texts/readers.ts";

/** What the service worker knows of its build. scripts/pages/offline.ts writes it into the script. */
export interface Release {
  /** Differs whenever any file or page does. */
  readonly id: string;
  /** The id of the scripts and styles, which every page of this build carries. */
  readonly build: string;
  /** The names of the static pages. */
  readonly pages: readonly string[];
  readonly sharedFiles: readonly string[];
  readonly readerFiles: Readonly<Record<Reader, readonly string[]>>;
}

/** What a loaded page tells the newest service worker. */
export interface Greeting {
  readonly reader: Reader;
  readonly build: string;
}

export interface Welcome {
  readonly build: string;
  /** The reader's pages are on the device. */
  readonly isKept: boolean;
}

/** What a loaded page tells a service worker that is waiting. */
export const TAKE_OVER = "take-over";

/** The Web Lock that a page in view holds during a round. */
export const ROUND_LOCK = "round";
