// What an empty sheet does not show. It is one chunk, which the page fetches behind its first screen.
import { lazy } from "../../ui/lazy.tsx";
import { loadStyle } from "../../ui/load-style.ts";

/** The build fills this in with the address of late.css. */
declare const RESULTS_STYLE: string;

let style: Promise<unknown> | undefined;

export async function loadLateChunk() {
  style ??= loadStyle(RESULTS_STYLE);
  const [chunk] = await Promise.all([import("./late-chunk.ts"), style]);
  return chunk;
}

export const Results = lazy(async () => (await loadLateChunk()).Results, "reveal");
export const Standings = lazy(async () => (await loadLateChunk()).Standings);
export const Endings = lazy(async () => (await loadLateChunk()).Endings);
export const Fault = lazy(async () => (await loadLateChunk()).Fault);
export const LinkQuestion = lazy(async () => (await loadLateChunk()).LinkQuestion);
export const ListHelp = lazy(async () => (await loadLateChunk()).ListHelp);
export const Offers = lazy(async () => (await loadLateChunk()).Offers);
export const PartDialog = lazy(async () => (await loadLateChunk()).PartDialog);
export const RemovalQuestion = lazy(async () => (await loadLateChunk()).RemovalQuestion);
export const TimeUp = lazy(async () => (await loadLateChunk()).TimeUp);
