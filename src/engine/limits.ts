/** The most cells a board may have. */
export const MAX_CELLS = 65_536;

/** The most cells of a board in the API and on the pages. */
export const MAX_HTTP_CELLS = 256;

/** The longest word, in letters. It also bounds how deep a search recurses. */
export const MAX_WORD_LETTERS = 512;

/** The largest word list or board file. */
export const MAX_LIST_BYTES = 64 * 1024 * 1024;
