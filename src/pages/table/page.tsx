import type { TableTexts } from "../../texts/generated/types.ts";
import type { Page, PageContent } from "../../ui/page.ts";
import { blankState } from "./state.ts";
import { TablePageView } from "./view.tsx";

export const tablePage: Page = {
  name: "table",
  areas: ["table"],
  blank: (texts) => tableContent(texts.table),
};

/** Nothing of a table is in its page: link previews and caches must not see the names. */
export function tableContent(texts: TableTexts, code?: string): PageContent {
  return {
    title: code ? texts.joinTitle : texts.title,
    description: texts.description,
    view: <TablePageView state={{ ...blankState(), code }} dispatch={() => {}} />,
  };
}
