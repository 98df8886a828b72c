import { READERS, type Reader } from "../texts/readers.ts";

/** The first of some language tags, such as `fr-CA`, that the pages come in. */
export function firstReader(tags: readonly unknown[]): Reader | undefined {
  const codes = tags.map((tag) => `${tag}`.toLowerCase().split("-")[0]);
  return codes.find((code): code is Reader => READERS.some((reader) => reader === code));
}
