// A table's code, which people read aloud across a room.

/** No two look alike (0 O, 1 I, 5 S) or rhyme (B D P T, M N), and without vowels they spell no word. */
const CHARACTERS = "23456789FKLMQRTWXY";
const LENGTH = 9;

/** One of 2 × 10¹¹ codes, made from random whole numbers. */
export function makeCode(random: (count: number) => Iterable<number>): string {
  return Array.from(random(LENGTH), (number) => CHARACTERS[number % CHARACTERS.length]).join("");
}

/** The code in what someone typed, in any letter case and with any spaces or dashes. */
export function readCode(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, "");
  return code.length === LENGTH && [...code].every((character) => CHARACTERS.includes(character)) ? code : undefined;
}

/** In groups of three. */
export function formatCode(code: string): string {
  return code.replace(/(...)(?=.)/g, "$1 ");
}
