export type TableFault =
  | "noSuchTable"
  | "noSuchPlayer"
  | "noSuchRound"
  | "wrongToken"
  | "hostOnly"
  | "playersOnly"
  | "locked"
  | "full"
  | "tooManyScreens"
  | "listFull"
  | "tooManyRounds"
  | "notPlaying"
  | "stillPlaying"
  | "gameOver"
  | "earlierGame"
  | "oneLanguage"
  | "noSuchTeam"
  | "betweenRounds"
  | "lateWordsWait"
  | "tooBusy"
  | "unavailable"
  | "notASocket";

/** Something that a table turns down. The table stays as it was. */
export class TableRefusal extends Error {
  override readonly name = "TableRefusal";

  constructor(readonly fault: TableFault) {
    super(fault);
  }
}
