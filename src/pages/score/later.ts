export { HandicapNote } from "../../ui/game/handicap-note.tsx";
export { Standings } from "../../ui/game/standings.tsx";
export { TimeUp } from "../../ui/timer/time-up.tsx";
export { Endings, HandicapDialog, LinkQuestion } from "./dialogs.tsx";
export { Fault } from "./fault.tsx";
export { Offers } from "./offers.tsx";
export { Results } from "./results.tsx";
