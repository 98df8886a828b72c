import type { Page } from "../../ui/page.ts";
import { blankState } from "./state.ts";
import { MakeView } from "./view.tsx";

export const makePage: Page = {
  name: "make",
  areas: ["make", "list", "share"],
  blank: ({ make }) => ({
    title: make.title,
    description: make.description,
    view: <MakeView state={blankState()} dispatch={() => {}} onFile={() => {}} />,
  }),
};
