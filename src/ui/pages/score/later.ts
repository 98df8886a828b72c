export { HandicapNote } from "../../components/game/handicap-note.tsx";
export { Standings } from "../../components/game/standings.tsx";
export { TimeUp } from "../../components/timer/time-up.tsx";
export { Endings, HandicapDialog, LinkQuestion } from "./dialogs.tsx";
export { Fault } from "./fault.tsx";
export { Offers } from "./offers.tsx";
export { Results } from "./results.tsx";
