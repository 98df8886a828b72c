import { lettersOf } from "../../src/languages/fold.ts";

const FACES = 6;

/** A letter rarer than this is there only for loanwords, and gets no face. */
const LEAST_SHARE = 0.001;

/** A quarter of the dice are nearly all vowels, so that few rolls lack them. */
const VOWEL_DICE = 1 / 4;
const VOWELS_ON_ONE = 5;

/** The more letters an alphabet has past this many, the fewer words a roll spells, unless common letters are favoured. */
const USUAL_LETTERS = 24;
const FAVOUR_PER_LETTER = 0.08;

/**
 * A set of dice whose faces have the letters of these words in proportion. The rarest letters share dice, so that a
 * roll shows few of them.
 */
export function deriveDice(words: readonly string[], count: number): string[] {
  const faces = apportion(words.flatMap(lettersOf), count * FACES);
  const rareDice = Math.max(1, Math.floor((new Set(faces).size - USUAL_LETTERS) / FACES) + 1);
  const rarest = faces.splice(-rareDice * FACES);
  const dice: string[][] = Array.from({ length: count }, () => []);
  const vowelDice = dice.slice(rareDice, rareDice + Math.round(count * VOWEL_DICE));
  deal(rarest, dice.slice(0, rareDice));

  // Taking vowels at even steps gives these dice the common ones and the rare ones alike.
  const vowels = faces.filter(isVowel);
  const stepsTo = (at: number) => Math.floor((at * vowelDice.length * VOWELS_ON_ONE) / vowels.length);
  const isChosen = (at: number) => stepsTo(at + 1) > stepsTo(at);
  const chosen = vowels.filter((_, at) => isChosen(at));
  const others = vowels.filter((_, at) => !isChosen(at));
  const consonants = faces.filter((letter) => !isVowel(letter));
  deal(chosen, vowelDice);
  deal([...others, ...consonants], dice);
  return dice.map((die) => die.sort().join("").toUpperCase()).sort();
}

const isVowel = (letter: string) => /^[aeiouyæøаеиоуыэюя]/.test(letter.normalize("NFD")) && letter !== "й";

/** Each letter gets one face, and the rest go by Webster's method. The most frequent letters come first. */
function apportion(letters: readonly string[], seats: number): string[] {
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  const shares = [...counts]
    .filter(([, count]) => count >= LEAST_SHARE * letters.length)
    .sort(([, a], [, b]) => b - a)
    .map(([letter, count]) => ({ letter, count, faces: 1 }));
  const favour = 1 + Math.max(0, shares.length - USUAL_LETTERS) * FAVOUR_PER_LETTER;
  const claim = ({ count, faces }: (typeof shares)[number]) => count ** favour / (faces + 0.5);
  for (let given = shares.length; given < seats; given++) {
    shares.reduce((best, share) => (claim(share) > claim(best) ? share : best)).faces++;
  }
  return shares.flatMap(({ letter, faces }) => Array<string>(faces).fill(letter));
}

/** Gives each letter to the emptiest die, if possible to one that lacks it. */
function deal(letters: readonly string[], dice: readonly string[][]): void {
  for (const letter of letters) {
    const burden = (die: string[]) =>
      die.length === FACES ? Infinity : die.length + (die.includes(letter) ? FACES : 0);
    dice.reduce((best, die) => (burden(die) < burden(best) ? die : best)).push(letter);
  }
}
