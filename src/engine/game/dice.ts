import { DEFAULT_LANG, requireLanguage } from "../../languages/index.ts";
import { Refusal } from "../../refusal.ts";
import { BLOCKED, type Board } from "../board/board.ts";
import { excerpt } from "../typed-text.ts";
import { SeededRandom } from "./random.ts";
import { isSize, SIZES, type Size } from "./sizes.ts";

export interface DiceOptions {
  /** The board's side: 4 (the default), 5 or 6. */
  size?: number | undefined;
  /** A built-in language. English by default. */
  lang?: string | undefined;
}

/** The board that a seed stands for. It depends on the seed, the size and the language, and on nothing else. */
export function roll({ seed, size = 4, lang = DEFAULT_LANG }: DiceOptions & { seed: string }): Board {
  const random = new SeededRandom(`${lang} ${size} ${seed}`);
  return { rows: size, columns: size, tiles: shake(diceOf(lang, size), random) };
}

/** By their text. A casual roll shakes one set many times, and reading it takes longer than a shake. */
const readSets = new Map<string, readonly (readonly string[])[]>();

/** Each die as the list of its faces. */
export function diceOf(lang: string, size: number): readonly (readonly string[])[] {
  const text = requireLanguage(lang).dice[requireSize(size)];
  const dice = readSets.get(text) ?? text.trim().split(/\s+/).map(facesOf);
  readSets.set(text, dice);
  return dice;
}

/** Fills the cells in reading order: one of the dice that are left, then one of its faces. */
export function shake<Face>(dice: readonly (readonly Face[])[], random: SeededRandom): Face[] {
  const left = [...dice];
  return dice.map(() => {
    const [die = []] = left.splice(random.below(left.length), 1);
    return random.pick(die);
  });
}

export function requireSize(size: number): Size {
  if (isSize(size)) return size;
  throw new Refusal("bad-parameter", (texts) =>
    texts.badChoice({ name: "size", value: excerpt(`${size}`), choices: SIZES.join(", ") }),
  );
}

function facesOf(die: string): string[] {
  return (die.match(/#|\p{L}\p{Ll}?/gu) ?? []).map((face) => (face === "#" ? BLOCKED : face.toLowerCase()));
}
