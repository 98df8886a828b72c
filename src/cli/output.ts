export const EXIT = { rejected: 1, badInput: 2, bug: 70 } as const;

/** Control characters and direction overrides, which would let a file's text give orders to the terminal. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** The escapes are JSON's, so JSON stays JSON. */
export function printable(line: string): string {
  return line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Results go to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** Notes, warnings and errors go to standard error. */
export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}
