// What one HTTP request may ask for. The engine's own limits, in ../limits.ts, apply as well.

export { MAX_HTTP_CELLS } from "../engine/limits.ts";
export const MAX_BODY_BYTES = 512 * 1024;
/** For a player's name and a seed. */
export const MAX_LABEL_CHARACTERS = 100;
/** Packing takes about 150 bytes a node. A body full of real words stays under this; random letters do not. */
export const MAX_LIST_NODES = 200_000;
