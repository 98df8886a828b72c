/** A written word's page in the Wiktionary of the reader's language. */
export function wiktionary(reader: string, written: string): string {
  // Half of a surrogate pair cannot be encoded.
  return `https://${reader}.wiktionary.org/wiki/${encodeURIComponent(written.replace(/\p{Cs}/gu, "\ufffd"))}`;
}
