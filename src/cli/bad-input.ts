import { attempt, Refusal } from "../refusal.ts";

/** A fault in the arguments or files. The engine's own are refusals. */
export class BadInput extends Error {}

/** The result of reading a file. A refusal names the file. */
export function fromFile<Result>(name: string, read: () => Result): Result {
  const result = attempt(read);
  if (result instanceof Refusal) throw new BadInput(`${name}: ${result.message}`);
  return result;
}
