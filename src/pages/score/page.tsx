import type { Page } from "../../ui/page.ts";
import { blankState } from "./state.ts";
import { ScoreView } from "./view.tsx";

export const scorePage: Page = {
  name: "score",
  areas: ["score", "standings", "timer"],
  blank: ({ score }) => ({
    title: score.title,
    description: score.description,
    view: <ScoreView state={blankState()} dispatch={() => {}} />,
  }),
};
