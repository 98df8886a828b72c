// What one score sheet may hold.

export const MAX_PLAYERS = 40;
export const MAX_WORDS_PER_PLAYER = 500;
