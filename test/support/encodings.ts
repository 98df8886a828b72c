/** One text as the bytes that editors and spreadsheets save. It may use Latin-1's letters, Œ and œ. */
export function encodings(text) {
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  return {
    "UTF-8": Buffer.from(text),
    "UTF-8 with a mark": Buffer.from(`\ufeff${text}`),
    "decomposed UTF-8": Buffer.from(text.normalize("NFD")),
    "UTF-16LE": utf16(),
    "UTF-16BE": utf16().swap16(),
    "Windows-1252": Buffer.from(text.replaceAll("Œ", "\x8c").replaceAll("œ", "\x9c"), "latin1"),
  };
}
