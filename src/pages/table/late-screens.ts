// A phone that has just scanned the code needs only the form for its name, so all else is one late chunk.
import { lazy } from "../../ui/lazy.tsx";
import { loadStyle } from "../../ui/load-style.ts";

/** The build fills this in with the address of screens.css. */
declare const SEATED_STYLE: string;

export const LATE_AREAS = ["host", "lesson", "standings", "reveal", "timer"] as const;

let style: Promise<unknown> | undefined;

export async function loadScreens() {
  style ??= loadStyle(SEATED_STYLE);
  const [screens] = await Promise.all([import("./screens.tsx"), style]);
  return screens;
}

export const Seated = lazy(async () => (await loadScreens()).Seated, ...LATE_AREAS);
export const LessonStart = lazy(async () => (await loadScreens()).LessonStart, ...LATE_AREAS);
