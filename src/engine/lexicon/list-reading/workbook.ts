// An .xlsx workbook as the text that copying its cells would give.
const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** How an .xls file starts, and a workbook with a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

export const isWorkbook = (bytes: Uint8Array): boolean =>
  [ZIP, COMPOUND_FILE].some((start) => start.every((byte, at) => bytes[at] === byte));

/** The library that reads it is loaded only now. */
export const workbookText = async (bytes: Uint8Array): Promise<string> =>
  (await import("./first-sheet.ts")).firstSheetText(bytes);
