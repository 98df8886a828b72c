/** The key of a language's dictionary, from the page itself, so that it is the one this build's code was made for. */
export function dictionaryKey(lang: string): string | undefined {
  const key = JSON.parse(document.body.dataset.dictionaries ?? "{}")[lang];
  return typeof key === "string" ? key : undefined;
}
