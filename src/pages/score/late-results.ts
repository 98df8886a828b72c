// A sheet opens on its first round, so what shows scores comes in one late chunk.
import { lazy } from "../../ui/lazy.tsx";

export const loadResults = () => import("./results.tsx");

export const Results = lazy(async () => (await loadResults()).Results, "reveal");
export const Standings = lazy(async () => (await loadResults()).Standings);
