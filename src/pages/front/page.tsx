import { formatBoard } from "../../engine/board/board.ts";
import type { FrontTexts } from "../../texts/generated/types.ts";
import type { Page, PageContent } from "../../ui/page.ts";
import type { Scene } from "./scene.ts";
import { blankState, type FrontState } from "./state.ts";
import { FrontView } from "./view.tsx";
import { WordList } from "./word-list.tsx";

export const frontPage: Page = {
  name: "front",
  areas: ["front"],
  blank: (texts) => frontContent(texts.front, blankState(), undefined),
};

export function frontContent(texts: FrontTexts, state: FrontState, scene: Scene | undefined): PageContent {
  const board = scene && formatBoard(scene.board);
  return {
    title: board ? texts.boardTitle({ board }) : texts.tagline,
    description: board ? texts.boardDescription({ board }) : texts.description,
    view: <FrontView state={state} scene={scene} dispatch={() => {}} WordList={WordList} />,
  };
}
