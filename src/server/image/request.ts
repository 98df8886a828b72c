// What `/api/image` takes, and the scene that a request stands for.
import * as v from "valibot";
import { type Catalog, dictionaryAsset } from "../../api/data-store.ts";
import { flag, languageFields, readBoard, wholeNumber } from "../../api/options.ts";
import type { Board } from "../../engine/board/board.ts";
import { SIZES } from "../../engine/game/sizes.ts";
import { MAX_WORD_LETTERS } from "../../engine/limits.ts";
import { Tracer } from "../../engine/search/trace.ts";
import { excerpt, trimTyped } from "../../engine/typed-text.ts";
import { DROP_ACCENTS, fold } from "../../languages/fold.ts";
import { findLanguage } from "../../languages/index.ts";
import { hiddenBoard, type Scene } from "../../picture/scene.ts";
import { Refusal } from "../../refusal.ts";

export const imageQuery = v.object({
  board: v.optional(v.string()),
  ...languageFields,
  qu: v.optional(flag),
  format: v.optional(v.picklist(["png", "svg"])),
  word: v.optional(v.pipe(v.string(), v.maxLength(MAX_WORD_LETTERS))),
  hidden: v.optional(flag),
  size: v.optional(v.pipe(wholeNumber, v.picklist(SIZES))),
});

export type ImageRequest = v.InferOutput<typeof imageQuery>;

export function sceneFor({ board: text, lang, qu, word, hidden, size }: ImageRequest, catalog: Catalog): Scene {
  if (lang !== undefined) dictionaryAsset(catalog, lang);
  const board =
    text === undefined && size ? hiddenBoard({ rows: size, columns: size }) : readBoard(text ?? "", { lang, qu });
  const path = word === undefined ? [] : pathOf(word, board, lang);
  return { board: hidden ? hiddenBoard(board) : board, path };
}

/** Any word that the tiles spell will do, so no dictionary is loaded. */
function pathOf(word: string, board: Board, lang: string | undefined): number[] {
  const tracer = new Tracer(board);
  const language = lang === undefined ? undefined : findLanguage(lang);
  // A board with no language keeps its accents, and may also be meant to do without them.
  for (const rule of language ? [language] : [undefined, DROP_ACCENTS]) {
    const { path } = tracer.trace(fold(trimTyped(word), rule));
    if (path.length > 0) return path;
  }
  throw new Refusal("bad-parameter", (texts) => texts.noPathToDraw({ word: excerpt(word) }));
}
