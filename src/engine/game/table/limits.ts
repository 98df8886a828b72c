// What a live table may hold, beyond the limits of a score sheet.

export const MAX_ROUNDS = 50;
export const MAX_NAME_CHARACTERS = 40;
/** Well over the longest word that dice can spell. It bounds what a table stores and sends. */
export const MAX_WORD_CHARACTERS = 40;
export const MAX_ROUND_SECONDS = 60 * 60;
export const MAX_POINTS = 1_000_000;
export const MAX_TEAMS = 8;

/** How long after a round's end the results wait for a phone whose words may be on their way. */
export const GRACE_MS = 5_000;
