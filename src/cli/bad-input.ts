import { Refusal } from "../refusal.ts";

/** A fault in the arguments or files. The engine's own are refusals. */
export class BadInput extends Error {}

/** The result of reading something, or why the engine refused it. */
export function attempt<Result>(read: () => Result): Result | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The result of reading a file. A refusal names the file. */
export function fromFile<Result>(name: string, read: () => Result): Result {
  const result = attempt(read);
  if (result instanceof Refusal) throw new BadInput(`${name}: ${result.message}`);
  return result;
}
