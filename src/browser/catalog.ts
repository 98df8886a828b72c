// What the page says of its dictionaries. It is in the markup, so it is what this build's code was made for.
import type { Site } from "../ui/site.ts";

export const dictionaries: Site["dictionaries"] = JSON.parse(document.body.dataset.dictionaries ?? "{}");

export const isListed = (lang: unknown): lang is string =>
  typeof lang === "string" && Object.hasOwn(dictionaries, lang);

/** How a built-in language folds letters, without loading its dice and credits. An operator's list has no rule. */
export const languageOf = (lang: string) => dictionaries[lang]?.language;
