import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { QueryFields } from "../api/address.ts";
import type { MyWord } from "../engine/game/solo/my-words.ts";
import type { Meanings } from "../engine/meanings/meanings.ts";
import type { FoldRule } from "../languages/fold.ts";
import type { Area, Texts } from "../texts/generated/types.ts";
import type { Reader } from "../texts/readers.ts";

/** A dictionary that the language menu offers. */
export interface ListedDictionary {
  readonly name: string;
  /** How its tiles are spelled. An operator's list has no rule. */
  readonly language?: FoldRule & { readonly code: string };
  /** Its dice show Qu, never Q. */
  readonly qIsQu?: boolean;
  /** The language that this reader gets its translations in. The reader's own language has none. */
  readonly into?: string;
}

/** The dictionaries that have meanings, and those that have none, before a reader is known. */
export type Listings = Readonly<Record<string, ListedDictionary & { readonly hasMeanings?: boolean }>>;

export function listedFor(reader: Reader, listings: Listings): Record<string, ListedDictionary> {
  const listed = Object.entries(listings).map(([lang, { hasMeanings, ...rest }]) => [
    lang,
    hasMeanings && lang !== reader ? { ...rest, into: reader } : rest,
  ]);
  return Object.fromEntries(listed);
}

/** What views ask of the browser. They do so in handlers and effects, which never run on the server. */
export interface Services {
  /** Calls `/api/ROUTE`. It rejects with an error whose message is fit for the reader. */
  callApi<Body>(route: string, fields: QueryFields): Promise<Body>;
  /** Fetches the reader's texts of an area that the page does not start with. */
  loadTexts<Name extends Area>(area: Name): Promise<Texts[Name]>;
  /** Adds a word to the player's own words. */
  noteLookUp(word: Pick<MyWord, "lang" | "word" | "spellings">): void;
  /** Into the reader's language, unless another is named. */
  loadMeanings(lang: string, into?: string): Promise<Meanings>;
}

/** What every view knows, whether the build, the Worker or the browser renders it. */
export interface Site {
  readonly reader: Reader;
  /** The address names the reader, so links and forms pass the choice on. With scripts, storage does that. */
  readonly isReaderInAddress: boolean;
  readonly texts: Partial<Texts>;
  /** By `lang`. */
  readonly dictionaries: Readonly<Record<string, ListedDictionary>>;
  readonly services?: Services;
  /** Those of the board's language, on a page that the Worker renders with them. */
  readonly meanings?: Meanings | undefined;
}

export const SiteContext = createContext<Site | undefined>(undefined);

function present<Value>(value: Value | undefined, name: string): Value {
  if (value === undefined) throw new Error(`This page has no ${name}.`);
  return value;
}

export const useSite = (): Site => present(useContext(SiteContext), "site");

/** The reader's texts of an area, which the page's `areas` or a `lazy` part must name. */
export const useTexts = <Name extends Area>(area: Name) =>
  present(useSite().texts[area], `${area} texts`) as Texts[Name];

/** Call the result in a handler or an effect. */
export function useServices(): () => Services {
  const { services } = useSite();
  return () => present(services, "browser");
}
