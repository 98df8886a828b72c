import type { Page } from "../../ui/page.ts";
import { PrintView } from "./view.tsx";

export const printPage: Page = {
  name: "print",
  areas: ["make"],
  blank: ({ make }) => ({
    title: make.worksheet,
    description: make.printDescription,
    view: <PrintView state={{ boards: [], shown: "worksheets", isOpen: false }} dispatch={() => {}} />,
  }),
};
