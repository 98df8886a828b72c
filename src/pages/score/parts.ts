// What a new sheet does not show at first. It is one file, which the page fetches at the first touch.
import { lazy } from "../../ui/lazy.tsx";

export const loadParts = () => import("./later.ts");

export const Results = lazy(async () => (await loadParts()).Results, "reveal");
export const Standings = lazy(async () => (await loadParts()).Standings);
export const TimeUp = lazy(async () => (await loadParts()).TimeUp);
export const Endings = lazy(async () => (await loadParts()).Endings);
export const HandicapNote = lazy(async () => (await loadParts()).HandicapNote);
export const LinkQuestion = lazy(async () => (await loadParts()).LinkQuestion);
export const HandicapDialog = lazy(async () => (await loadParts()).HandicapDialog);
export const Offers = lazy(async () => (await loadParts()).Offers);
export const Fault = lazy(async () => (await loadParts()).Fault);
