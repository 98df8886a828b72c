import type { Refusal } from "../refusal.ts";

/** By name, since the class would bring the engine's English texts into a page's first load. */
export const isRefusal = (error: unknown): error is Refusal => error instanceof Error && error.name === "Refusal";
