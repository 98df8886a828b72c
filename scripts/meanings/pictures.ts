import { existsSync } from "node:fs";
import { ENGLISH, FAMILIES } from "../../src/engine/meanings/table-names.ts";
import { isSpellable } from "../../src/languages/fold.ts";
import { projectPath, readRows, readText } from "../words/files.ts";
import type { Source } from "./sources/source.ts";
import type { Lemma } from "./terms.ts";

const SHORT_NAMES = "data/sources/picture-names.txt";

/** Buttons, arrows, signs and the zodiac, whose names mean something else as words: Cancer, borrar. */
const SIGNS =
  /[\u2194-\u21aa\u23cf-\u23ef\u23f8-\u23fa\u25aa-\u25fe\u2648-\u2653\u26ce\u2733-\u2747\u2b05-\u2b07\u{1f170}-\u{1f251}\u{1f500}-\u{1f524}\u{1f6b9}-\u{1f6bc}\u{1f6c2}-\u{1f6c5}\u{1f549}©®™]/u;

/** Emoji after Unicode 15, which many phones draw as an empty box. */
const TOO_NEW =
  /[\u{1f6d8}-\u{1f6db}\u{1fa89}-\u{1fa8f}\u{1fabe}\u{1fac6}-\u{1facd}\u{1fadc}-\u{1fadf}\u{1fae9}-\u{1faef}\u{1faf9}-\u{1faff}]/u;

/** Rude, or named by a word that mostly means something else: mate, sake, pick. */
const UNWANTED = /[🖕🧉🍶⛏💫💤🫟🔞🚬]/u;

/** The only pictures of adjectives. */
const COLOURS = /[🔴🔵🟢🟡⚫⚪]/u;

const [[, ...columns] = [], ...shortNames] = readRows(SHORT_NAMES);

/** By picture, its name. */
function namesIn(lang: string): Map<string, string> {
  const names = readNames(lang);
  const column = columns.indexOf(lang);
  for (const [emoji = "", ...words] of column < 0 ? [] : shortNames) names.set(emoji, words[column] ?? "");
  return names;
}

/** The pictures that a language names in one word, by that word as it is written. */
export function picturesByName(lang: string): Map<string, string> {
  const english = namesIn(ENGLISH);
  const hasShortName = (emoji: string) => Number(isSpellable(english.get(emoji) ?? ""));
  // Of two pictures with one name, the plainer comes last and stays: the dog, and not the dog's face.
  const named = [...namesIn(lang)].sort(([a], [b]) => hasShortName(a) - hasShortName(b));
  return new Map(named.flatMap(([emoji, name]) => (isSpellable(name) ? [[name, emoji]] : [])));
}

/** The names of pictures, as a dictionary of concrete nouns. */
export function pictureSource(lang: string): Source {
  const english = namesIn(ENGLISH);
  const pairs = [...picturesByName(lang)].map(([name, emoji]) => [name, english.get(emoji) ?? "", emoji] as const);
  return {
    name: `pictures-${lang}`,
    from: lang,
    into: ENGLISH,
    families: FAMILIES,
    links: () =>
      pairs.flatMap(([name, translation, emoji]) =>
        isSpellable(translation) && !COLOURS.test(emoji) ? [[name, translation, "n", 1.5] as const] : [],
      ),
  };
}

/** Finds a lemma's picture, if that shows what the lemma first means in English: an avocat is a lawyer, and no 🥑. */
export function pictureFinder(lang: string) {
  const own = picturesByName(lang);
  const names = namesIn(ENGLISH);
  const byShortName = new Map(shortNames.map(([emoji = "", name = ""]) => [name, emoji]));
  const isShortNamed = columns.includes(lang);
  return ({ lemma, part }: Lemma, [first = "", second]: readonly string[]): string | undefined => {
    if (isShortNamed && !own.has(lemma)) return undefined;
    // A language without short names of its own borrows English's, for words with that one meaning.
    const emoji = own.get(lemma) ?? (second ? undefined : byShortName.get(first));
    if (!emoji || part !== (COLOURS.test(emoji) ? "a" : "n")) return undefined;
    return ` ${names.get(emoji)} `.includes(` ${first} `) ? inColour(emoji) : undefined;
  };
}

function readNames(lang: string): Map<string, string> {
  const file = `node_modules/cldr-annotations-full/annotations/${lang === "nb" ? "no" : lang}/annotations.json`;
  if (!existsSync(projectPath(file))) return new Map();
  const annotations: Record<string, { tts?: string[] }> = JSON.parse(readText(file)).annotations.annotations;
  const isWanted = (emoji: string) =>
    /^\p{Emoji}/u.test(emoji) && emoji > "\u2000" && ![SIGNS, TOO_NEW, UNWANTED].some((kind) => kind.test(emoji));
  return new Map(
    Object.entries(annotations).flatMap(([emoji, { tts }]) => {
      const name = tts?.[0];
      // A teacher is called "man teacher" only to tell one picture from another.
      return name && isWanted(emoji) ? [[emoji, name.replace(/^(?:wo)?man (?=\w+$)(?!\w+ing$)/, "")]] : [];
    }),
  );
}

/** CLDR leaves out the mark that makes ☀ a picture and not a letter. */
function inColour(emoji: string): string {
  return emoji.replace(/(?!\p{Emoji_Presentation})\p{Emoji}/gu, "$&\ufe0f");
}
