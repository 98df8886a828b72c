// The web worker that reads a picture, so that the page stays alive meanwhile.
import { readTiles } from "../../photo/read.ts";
import type { Question } from "../../ui/board-entry/photo/reader.ts";

addEventListener("message", ({ data: { picture, ...options } }: MessageEvent<Question>) => {
  postMessage(readTiles(picture, options));
});
