/** Why a table turns something down. */
export const texts = {
  noSuchTable: "There is no table with this code. Check the code. A table is erased after 24 hours without play.",
  noSuchPlayer: "This player is not at the table.",
  noSuchRound: "This round has not started.",
  wrongToken: "You have no seat at this table: the token is missing or wrong.",
  hostOnly: "Only the host can do this.",
  playersOnly: "Words need a player’s token, or the host’s token and “player”.",
  locked: "The host has locked this table.",
  full: "The table is full. It has room for 40 players.",
  tooManyScreens: "Too many screens are watching this table.",
  listFull: "A list can have at most 500 words.",
  tooManyRounds: "A game can have at most 50 rounds. Start a new game.",
  notPlaying: "No round is being played.",
  stillPlaying: "The round is still being played.",
  gameOver: "The game is over. Start a new game.",
  earlierGame: "These words are for another game.",
  notASocket: "This address takes only a WebSocket.",
};

export type TableFaultTexts = typeof texts;
