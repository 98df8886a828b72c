/** The languages that the pages and messages come in. A reader's language is separate from the board's. */
export const READERS = ["en", "fr", "es", "de", "it", "nl", "pt", "pl"] as const;
export type Reader = (typeof READERS)[number];
