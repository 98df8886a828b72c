import { existsSync } from "node:fs";
import type { Picture } from "../../src/engine/meanings/shard.ts";
import { isSpellable } from "../../src/languages/fold.ts";
import { READERS } from "../../src/texts/readers.ts";
import { projectPath, readRows, readText } from "../words/files.ts";

const SHORT_NAMES = "scripts/meanings/picture-names.txt";

/** Buttons, arrows, signs and the zodiac, whose names mean something else as words: Cancer, borrar. */
const SIGNS =
  /[\u2194-\u21aa\u23cf-\u23ef\u23f8-\u23fa\u25aa-\u25fe\u2648-\u2653\u26ce\u2733-\u2747\u2b05-\u2b07\u{1f170}-\u{1f251}\u{1f500}-\u{1f524}\u{1f6b9}-\u{1f6bc}\u{1f6c2}-\u{1f6c5}\u{1f549}©®™]/u;

/** Emoji after Unicode 15, which many phones draw as an empty box. */
const TOO_NEW =
  /[\u{1f6d8}-\u{1f6db}\u{1fa89}-\u{1fa8f}\u{1fabe}\u{1fac6}-\u{1facd}\u{1fadc}-\u{1fadf}\u{1fae9}-\u{1faef}\u{1faf9}-\u{1faff}]/u;

/** Rude, or named by a word that mostly means something else: mate, sake, pick. */
const UNWANTED = /[🖕🧉🍶⛏💫💤🫟🔞🚬]/u;

/** A longer name describes the picture and translates no word. */
const MAX_NAME_WORDS = 3;

/** The pictures that each language names in one word, by that word as it is written. */
export function picturesByName(langs: readonly string[]): Map<string, Map<string, Picture>> {
  const names = new Map([...new Set([...READERS, ...langs])].map((lang) => [lang, readNames(lang)]));
  const [[, ...columns] = [], ...rows] = readRows(SHORT_NAMES);
  for (const [emoji = "", ...words] of rows) {
    for (const [at, lang] of columns.entries()) names.get(lang)?.set(emoji, words[at] ?? "");
  }

  const pictureOf = (emoji: string): Picture => ({
    emoji: inColour(emoji),
    names: Object.fromEntries(
      READERS.flatMap((reader) => {
        const name = names.get(reader)?.get(emoji);
        return name && name.split(" ").length <= MAX_NAME_WORDS ? [[reader, name]] : [];
      }),
    ),
  });
  // Of two pictures with one name, the one that more readers name in one word gives the better translations.
  const merit = (picture: Picture) => Object.values(picture.names).filter(isSpellable).length;

  return new Map(
    langs.map((lang) => {
      const pictures = new Map<string, Picture>();
      for (const [emoji, name] of names.get(lang) ?? []) {
        const picture = pictureOf(emoji);
        const rival = pictures.get(name);
        if (isSpellable(name) && (!rival || merit(picture) > merit(rival))) pictures.set(name, picture);
      }
      return [lang, pictures];
    }),
  );
}

function readNames(lang: string): Map<string, string> {
  const file = `node_modules/cldr-annotations-full/annotations/${lang}/annotations.json`;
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
