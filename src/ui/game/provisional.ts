import type { GameView } from "../../engine/game/table/view.ts";

/** Words may still change the standings: late ones wait for the host, or a phone has not confirmed its own. */
export const isProvisional = ({ lateRounds, players }: GameView): boolean =>
  lateRounds.length > 0 || players.some(({ silent }) => silent);
