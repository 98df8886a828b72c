// What the build, a page and the service worker tell each other. A page of one release talks to the service worker of
// the next, so the messages never change.
import type { Reader } from "../../texts/readers.ts";

/** What the service worker knows of its build, which writes it into the script. */
export interface Release {
  /** Differs whenever any file or page does. */
  readonly id: string;
  /** The id of the scripts and styles, which every page of this build carries. */
  readonly build: string;
  /** The names of the static pages. */
  readonly pages: readonly string[];
  readonly sharedFiles: readonly string[];
  /** By reader. Each folder has all of `textFiles`. */
  readonly textFolders: Readonly<Record<string, string>>;
  readonly textFiles: readonly string[];
}

/** A loaded page asks the newest service worker to keep its reader's pages. */
export interface KeepRequest {
  readonly reader: Reader;
  readonly build: string;
}

export interface KeepAnswer {
  readonly build: string;
  /** All that this reader needs of that build is on the device. */
  readonly isKept: boolean;
}

/** What a page tells a service worker that is waiting, once the player has tapped Reload. */
export const TAKE_OVER = "take-over";
