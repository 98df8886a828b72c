// Which of the words that the same tiles spell a player means.
import { lowerCase } from "../../languages/fold.ts";
import type { Reading } from "./definition.ts";

export const isSpelled = (spelling: string, typed: string): boolean => lowerCase(spelling) === lowerCase(typed);

/** Whether the text says more than the tiles do. */
export const hasAccents = (word: string, typed: string): boolean => typed !== "" && lowerCase(typed) !== word;

/** The readings of one spelling, or all if it has none. Capitals count only where they tell readings apart. */
export function readingsSpelled(readings: readonly Reading[], spelling: string): readonly Reading[] {
  const exact = readings.filter((reading) => reading.spelling === spelling);
  const alike = readings.filter((reading) => isSpelled(reading.spelling, spelling));
  return [exact, alike].find(({ length }) => length > 0) ?? readings;
}

/**
 * The readings that the typed text may mean, the most frequent first. Tiles have no accents or capitals, so plain
 * letters may mean any: "ages" is mostly âges. Typed accents choose, and so does the capital of a German noun.
 */
export function readingsMeant(readings: readonly Reading[], word: string, typed: string): readonly Reading[] {
  const isCapitalised = typed !== lowerCase(typed) && readings.some(({ spelling }) => spelling === typed);
  return hasAccents(word, typed) || isCapitalised ? readingsSpelled(readings, typed) : readings;
}

/** The first that has a translation, and any other that is common too. */
export function commonReadings(readings: readonly Reading[]): Reading[] {
  return readings
    .filter(({ translations }) => translations.length > 0)
    .filter(({ alsoCommon }, place) => place === 0 || alsoCommon);
}

export const bestReading = (readings: readonly Reading[]): Reading | undefined =>
  commonReadings(readings)[0] ?? readings[0];
