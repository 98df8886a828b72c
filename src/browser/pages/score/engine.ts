// What /score loads together with a dictionary.
export { casualRoll } from "../../../engine/game/casual-roll.ts";
export { showWord } from "../../game/word-chips.tsx";
export { showResults } from "./results-view.tsx";
