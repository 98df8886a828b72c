export { ListHelp } from "../../ui/game/list-help.tsx";
export { Standings } from "../../ui/game/standings.tsx";
export { TimeUp } from "../../ui/timer/time-up.tsx";
export { Endings } from "./endings.tsx";
export { Fault } from "./fault.tsx";
export { LinkQuestion } from "./link-question.tsx";
export { Offers } from "./offers.tsx";
export { Results } from "./results.tsx";
export { PartDialog, RemovalQuestion } from "./seat-dialogs.tsx";
