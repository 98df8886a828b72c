// What /play loads together with a dictionary.
export { casualRoll, dailyRoll } from "../../../engine/game/casual-roll.ts";
export { invitationAddress } from "../../game/link.ts";
export { showWord } from "../../game/word-chips.tsx";
export { showResults } from "./results-view.tsx";
export { RoundScreen } from "./round-screen.tsx";
