// A round's result as the `result` of a link: short, and not readable at a glance. It is no secret and proves nothing.
//
// Version 1 is a row of whole numbers. A text or a word is its length, and then a number for each character:
//
//   id, hints, misses, number of words, name (code points), alphabet (code points), each word (places in the alphabet)
//
// A number is written in base 31, lowest digit first, from the second half of DIGITS until its last digit. So a word
// takes one character a letter and one more, in any script. Chat programs leave letters and digits alone.
import type { Result } from "../engine/game/solo/duel.ts";

/** The `duel` of a link. */
export const RESULT_VERSION = "1";
export const MAX_SENDER_CHARACTERS = 40;

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE = DIGITS.length / 2;
/** Enough for any code point. */
const MOST_DIGITS = 5;
const LAST_CODE_POINT = 0x10ffff;

/** A name on one line, without the marks that would turn the sentence around it. */
export function cleanName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, " ").trim();
  return [...plain].slice(0, MAX_SENDER_CHARACTERS).join("").trim();
}

export function writeResult({ id, name, words, misses, hints, lost }: Result): string {
  const alphabet = [...new Set(words.join(""))];
  const counted = (numbers: number[]) => [numbers.length, ...numbers];
  const text = (characters: string[]) => counted(characters.map((each) => each.codePointAt(0) ?? 0));
  const spelled = words.flatMap((word) => counted([...word].map((letter) => alphabet.indexOf(letter))));
  const numbers = [
    id,
    hints,
    misses,
    words.length + lost,
    ...text([...cleanName(name)]),
    ...text(alphabet),
    ...spelled,
  ];
  return numbers.map(writeNumber).join("");
}

function writeNumber(number: number): string {
  if (number < BASE) return DIGITS.charAt(number);
  return DIGITS.charAt(BASE + (number % BASE)) + writeNumber(Math.floor(number / BASE));
}

/** All that is whole, up to where the code ends or is damaged. Undefined if that is before the end of the name. */
export function readResult(code: string): Result | undefined {
  const numbers = readNumbers(code);
  const [id = 0, hints = 0, misses = 0, count = 0] = numbers;
  let place = 4;
  function readText(characterOf: (number: number) => string | undefined): string[] | undefined {
    const length = numbers[place++] ?? Infinity;
    const characters = numbers.slice(place, place + length).flatMap((number) => characterOf(number) ?? []);
    place += length;
    return characters.length === length ? characters : undefined;
  }
  const fromCodePoint = (number: number) => (number <= LAST_CODE_POINT ? String.fromCodePoint(number) : undefined);

  const name = readText(fromCodePoint);
  if (!name) return undefined;
  const alphabet = readText(fromCodePoint) ?? [];
  const words: string[] = [];
  while (words.length < count) {
    const word = readText((number) => alphabet[number])?.join("");
    if (!word) break;
    words.push(word);
  }
  return { id, name: cleanName(name.join("")), words: [...new Set(words)], misses, hints, lost: count - words.length };
}

function readNumbers(code: string): number[] {
  const numbers: number[] = [];
  let [number, digits] = [0, 0];
  for (const character of code) {
    const digit = DIGITS.indexOf(character);
    if (digit < 0 || digits === MOST_DIGITS) break;
    number += (digit % BASE) * BASE ** digits++;
    if (digit >= BASE) continue;
    numbers.push(number);
    [number, digits] = [0, 0];
  }
  return numbers;
}
