// The dictionaries that this build offers.
import type { Reader } from "../texts/readers.ts";
import { type Listings, listedFor } from "../ui/site.ts";

/** The build fills this in. */
declare const LISTINGS: Listings;

export const dictionaries = listedFor(document.documentElement.lang as Reader, LISTINGS);

export const isListed = (lang: unknown): lang is string =>
  typeof lang === "string" && Object.hasOwn(dictionaries, lang);

/** How a built-in language folds letters, without loading its dice and credits. An operator's list has no rule. */
export const languageOf = (lang: string) => dictionaries[lang]?.language;
