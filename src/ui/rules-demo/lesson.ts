// What the demonstration of the rules shows: three words of three letters, which fill a board of nine tiles.
import type { Board } from "../../engine/board/board.ts";

/** By language, each word with its picture. No board that they make spells an offensive word. */
const LESSON_WORDS: Readonly<Record<string, string>> = {
  en: "dog🐶 sun🌞 bee🐝",
  fr: "rat🐀 nez👃 eau💧",
  es: "sol🌞 pez🐟 pan🍞",
  de: "kuh🐄 eis🍦 bus🚌",
  it: "ape🐝 uva🍇 bus🚌",
  nl: "vis🐟 zon🌞 aap🐒",
  pt: "sol🌞 uva🍇 mel🍯",
  pl: "kot🐱 dom🏠 ser🧀",
  sv: "sol🌞 hus🏠 ost🧀",
  da: "sol🌞 hus🏠 ost🧀",
  nb: "sol🌞 hus🏠 ost🧀",
  cs: "pes🐶 nos👃 lev🦁",
  ro: "cal🐴 nas👃 leu🦁",
  hr: "pas🐶 nos👃 lav🦁",
  ca: "gat🐱 sol🌞 nas👃",
  ru: "кот🐱 дом🏠 сыр🧀",
};

/** Round a corner, along a diagonal, and the player's own, which needs both. */
const PATHS = [
  [3, 0, 1],
  [6, 4, 2],
  [7, 5, 8],
] as const;

const TILE_MS = 750;
const VERDICT_MS = 1800;

interface LessonWord {
  readonly word: string;
  readonly picture: string;
  readonly path: readonly number[];
}

/** One moment of the demonstration. The finger is on the last cell of the path. */
export interface Frame {
  readonly path: readonly number[];
  readonly picture?: string;
  readonly verdict?: "good" | "bad";
  readonly milliseconds: number;
}

export interface Lesson {
  readonly lang: string;
  readonly board: Board;
  readonly frames: readonly Frame[];
  /** The word that the player is to trace. */
  readonly task: LessonWord;
}

/** In the first of the languages that has one, or else in English. */
export function lessonIn(...languages: readonly string[]): Lesson {
  const lang = languages.find((each) => Object.hasOwn(LESSON_WORDS, each)) ?? "en";
  const words = `${LESSON_WORDS[lang]}`.split(" ").map((entry, place): LessonWord => {
    return { word: entry.slice(0, 3), picture: entry.slice(3), path: PATHS[place] ?? [] };
  });
  const [corner, diagonal, task] = words as [LessonWord, LessonWord, LessonWord];
  const tiles: string[] = [];
  for (const { word, path } of words) for (const [step, cell] of path.entries()) tiles[cell] = word.charAt(step);
  const repeat = [...corner.path, ...corner.path.slice(0, 1)];
  const frames = [
    ...tracing(corner.path, { verdict: "good", picture: corner.picture }),
    ...tracing(diagonal.path, { verdict: "good", picture: diagonal.picture }),
    ...tracing(repeat, { verdict: "bad" }),
  ];
  return { lang, board: { rows: 3, columns: 3, tiles }, frames, task };
}

function tracing(path: readonly number[], end: Pick<Frame, "verdict" | "picture">): Frame[] {
  const steps = path.map((_, step) => ({ path: path.slice(0, step + 1), milliseconds: TILE_MS }));
  return [...steps, { path, ...end, milliseconds: VERDICT_MS }];
}
